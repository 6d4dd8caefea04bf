"""The page's life: start the session, and draw again after whatever changes it."""

import sys
from collections.abc import Callable
from typing import Any

from pyscript import document, window

from twelve_chips.app.session import Session
from twelve_chips.i18n import FALLBACK, LANGUAGES, Words
from twelve_chips.play.context import Cue
from twelve_chips.play.scene import PagePhase
from twelve_chips.storage.store import PREFIX
from twelve_chips.ui.actions import Close
from twelve_chips.ui.nodes import Node
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.dom import Mounted, mount
from twelve_chips.web.events import Events
from twelve_chips.web.focus import Focus
from twelve_chips.web.motion import Motion
from twelve_chips.web.navigation import Navigation
from twelve_chips.web.platform import BrowserPlatform
from twelve_chips.web.sound import Sound


class Tab:
    def __init__(self) -> None:
        self._root = document.getElementById("game")
        self._bridge = Bridge(self.guarded)
        self._navigation = Navigation()
        self._platform = BrowserPlatform(self._bridge, self._navigation)
        self._focus, self._motion, self._sound = Focus(), Motion(), Sound()
        self._mounted: Mounted | None = None
        self._look: dict[str, str] = {}
        self._is_busy = self._has_crashed = False

    def open(self) -> None:
        self._navigation.start()
        self._session = Session(self._platform, window.location.search, window.location.hash)
        events = Events(self._session, self._bridge, self._focus, lambda: self._tree)
        listen = self._bridge.listen
        listen(self._root, "click", self._by_player(events.click))
        listen(document, "keydown", self._by_player(events.key))
        listen(self._root, "input", events.input)
        listen(self._root, "change", events.change)
        listen(window, "popstate", self._went_back)
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "pageshow", lambda _: self._session.visit.matches.catch_up())
        listen(window, "twelve-chips-host", lambda _: self._session.context.changed())

    def _by_player(self, handler: Callable[[Any], None]) -> Callable[[Any], None]:
        def handle(event: Any) -> None:
            self._focus.is_wanted = True
            handler(event)
            if self._session.context.setting("sound") == "on" and event.isTrusted:
                self._bridge.later(0, self._sound.wake)

        return handle

    def _went_back(self, _: Any) -> None:
        for _ in range(self._navigation.arrived()):
            self._session.act(Close())
        self._session.context.changed()

    def _stored_elsewhere(self, event: Any) -> None:
        if isinstance(event.key, str) and event.key.startswith(PREFIX):
            self._session.visit.matches.catch_up()

    def guarded(self, work: Callable[[], None]) -> None:
        """Every way into Python comes through here."""
        if self._has_crashed:
            return
        if self._is_busy:
            # An event that our own change to the page set off; the outer call draws.
            work()
            return
        self._is_busy = True
        try:
            work()
            if self._session.context.is_stale:
                self._draw()
        except Exception:
            self._crash()
        finally:
            self._is_busy = False

    def _draw(self) -> None:
        session, context = self._session, self._session.context
        phase, tree = session.draw()
        self._tree: Node = tree
        cues, context.cues = context.cues, []
        dialog = session.dialog.kind if session.dialog else ""
        self._focus.before_change(dialog)
        self._motion.remember(context.glide if {Cue.PLAY, Cue.TAKE} & set(cues) else 0)
        if self._mounted:
            self._mounted.patch(tree)
        else:
            self._mounted = mount(self._root, tree)
        self._root.setAttribute("data-phase", phase.value)
        self._set_look()
        self._motion.glide(context.glide)
        self._focus.after_change(session.page.sitting or session.page.kind, dialog)
        self._navigation.show(session.depth)
        # At instant speed a sound for every move would be a rattle.
        if cues and context.setting("sound") == "on" and (context.glide or phase != PagePhase.WAIT):
            self._sound.play(cues[-1])

    def _set_look(self) -> None:
        context = self._session.context
        look = {"data-theme": context.setting("theme"), "data-speed": context.setting("speed")}
        look["lang"] = context.words.lang
        if look != self._look:
            self._look = look
            document.title = context.words("page-title")
            for name, value in look.items():
                document.documentElement.setAttribute(name, value)

    def _crash(self) -> None:
        import traceback

        from twelve_chips.app.crash import crash_page

        self._has_crashed = True
        details = f"{traceback.format_exc()}\nPython {sys.version}\n{window.navigator.userAgent}"
        lang = document.documentElement.lang
        mount(self._root, crash_page(details, Words(lang if lang in LANGUAGES else FALLBACK)))
        self._root.setAttribute("data-phase", PagePhase.ERROR.value)
        window.console.error(details)
        unguarded = Bridge(lambda work: work())
        copy, reload = self._root.querySelectorAll("button")
        unguarded.listen(copy, "click", lambda _: self._platform.copy(details, lambda _: None))
        unguarded.listen(reload, "click", lambda _: window.location.reload())
        if self._focus.is_wanted and document.hasFocus():
            reload.focus()


def start() -> None:
    tab = Tab()
    tab.guarded(tab.open)
    window.twelveChipsHost.ready()
