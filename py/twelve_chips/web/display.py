"""Puts the session on the screen. What can wait for the frame does, to keep each task short."""

from contextlib import suppress
from typing import Any

from pyscript import document, window

from twelve_chips.app.session import Session
from twelve_chips.match.scene import PagePhase
from twelve_chips.services.context import Cue
from twelve_chips.ui.nodes import Node
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.dom import DisturbedError, Mounted, mount
from twelve_chips.web.extras import optional
from twelve_chips.web.focus import Focus
from twelve_chips.web.motion import Motion
from twelve_chips.web.sound import Sound, vibrate


class Display:
    tree: Node
    """As last drawn."""

    def __init__(self, root: Any, session: Session, bridge: Bridge, focus: Focus) -> None:
        self.sound = Sound(bridge)
        self.is_pointing = False
        """The last press was a finger's or a mouse's, which has no need of the focus at once."""
        self._root, self._session, self._bridge, self._focus = root, session, bridge, focus
        self._motion: Motion | None = None
        with optional():
            self._motion = Motion()
        self._mounted: Mounted | None = None
        self._look: dict[str, str] = {}
        self._title = self._content_key = ""
        self._awaits_frame = self._is_fetching = False
        self._unfocused: tuple[object, str] | None = None

    @property
    def has_drawn(self) -> bool:
        return self._mounted is not None

    def puts_off_drawing(self) -> bool:
        """What a tap changes is drawn in the next task. Until then the phase is `wait`."""
        context = self._session.context
        if not context.glide:
            return False
        self._root.setAttribute("data-phase", PagePhase.WAIT.value)
        self._mark_fetching()
        self._bridge.later(0, context.changed)
        return True

    def draw(self) -> None:
        session, context = self._session, self._session.context
        phase, self.tree = session.draw()
        dialog = session.dialog.kind if session.dialog else ""
        self._focus.before_change(dialog)
        if self._motion and context.glide and context.cues:
            with optional():
                self._motion.remember(context.cues)
        self._show(self.tree)
        self._start_at_top()
        self._root.setAttribute("data-phase", phase.value)
        self._mark_fetching()
        self._set_look()
        self._unfocused = session.page.controller or session.page.kind, dialog
        if not self.is_pointing:
            self.settle_focus()
        if not self._awaits_frame:
            self._awaits_frame = True
            self._bridge.before_frame(self._at_frame)
        cues, context.cues = context.cues, []
        # At instant speed a sound for every move would be a rattle.
        if cues and (context.glide or phase != PagePhase.WAIT):
            self._bridge.later(0, lambda: self._sound(cues if context.glide else cues[-1:]))

    def _sound(self, cues: list[Cue]) -> None:
        context = self._session.context
        is_loud = context.setting("sound") == "on"
        # A post's reader has not asked for either.
        may_shake = context.setting("vibration") == "on" and (
            is_loud or not context.platform.embedded
        )
        for cue in dict.fromkeys(cues):
            if is_loud:
                self.sound.play(cue, context.glide)
            if may_shake:
                vibrate(cue)

    def _mark_fetching(self) -> None:
        """A page hook: the phase `wait` does not tell a bundle from a bot."""
        if self._is_fetching != self._session.navigator.router.is_busy:
            self._is_fetching = not self._is_fetching
            self._root.toggleAttribute("data-fetching", self._is_fetching)

    def _at_frame(self) -> None:
        self._awaits_frame = False
        if self._motion:
            with optional():
                self._motion.glide(self._session.context.glide)
        if self._unfocused:
            self._bridge.later(0, self.settle_focus)

    def settle_focus(self) -> None:
        """Focusing lays the page out there and then."""
        place, self._unfocused = self._unfocused, None
        if place:
            self._focus.after_change(*place)

    def _show(self, tree: Node) -> None:
        if self._mounted:
            with suppress(DisturbedError):
                self._mounted.patch(tree)
                return
        self._mounted = mount(self._root, tree)

    def _start_at_top(self) -> None:
        """Or a long page would open as far down as the one before it was left."""
        before, self._content_key = self._content_key, self._session.content_key
        if before not in ("", self._content_key):
            window.scrollTo(0, 0)

    def _set_look(self) -> None:
        context = self._session.context
        look = {"data-theme": context.setting("theme"), "data-speed": context.setting("speed")}
        look |= {"data-cloth": context.setting("cloth"), "lang": context.words.lang}
        if self._title != self._session.title:
            self._title = document.title = self._session.title
        if look != self._look:
            self._look = look
            for name, value in look.items():
                document.documentElement.setAttribute(name, value)
