"""The page's edge: clicks, keys and typing become typed actions here, and nowhere else."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from twelve_chips.app.session import Session
from twelve_chips.match.scene import PagePhase
from twelve_chips.ui import actions
from twelve_chips.ui.actions import AnyAction, AskHint, Field, TakeBack
from twelve_chips.ui.nodes import MARKS, Node, meaning
from twelve_chips.web import keys
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.double_press import DoublePressGuard
from twelve_chips.web.extras import FAULTS
from twelve_chips.web.focus import Focus

_WITH_PREVIEW = ".chip[aria-describedby]"
_HOLD_MS = 450
"""A finger that rests on a chip for longer is reading its preview, not choosing it."""


class Events:
    def __init__(
        self, session: Session, bridge: Bridge, focus: Focus, shown: Callable[[], Node]
    ) -> None:
        self._session = session
        self._bridge = bridge
        self._focus = focus
        self._shown = shown
        self._double_press = DoublePressGuard(bridge, focus)
        self._is_touch = self._was_covered = self._is_keyboard = False
        self._pressed_at, self._held = 0.0, ""

    def _meaning(self, element: Any) -> AnyAction | Field | None:
        """Looked up in the tree that was drawn, so only what is on offer can be done."""
        found = ((name, element.getAttribute(name)) for name in MARKS)
        return meaning(self._shown(), {name: text for name, text in found if isinstance(text, str)})

    def _after_press(self, click: Any) -> None:
        session, controller = self._session, self._session.page.controller
        if session.dialog and session.dialog.kind == "confirm":
            # "Delete" may now lie under the finger.
            self._double_press.guard(click)
        elif (controller or session.phase == PagePhase.LOBBY) and not session.dialog:
            # Alone at instant speed there is no cover, and a mouse counts its own clicks.
            is_alone = not controller or len(controller.source.people) < 2
            is_racing = is_alone and not session.context.glide
            if not is_racing or self._is_touch:
                self._double_press.guard(click)

    def before_drawing(self) -> None:
        """A key that was meant for one person's move must not lift the next one's cover."""
        controller = self._session.page.controller
        is_covered = bool(controller and controller.phase == PagePhase.HANDOVER)
        if is_covered and not self._was_covered and self._is_keyboard:
            self._double_press.guard()
        self._was_covered = is_covered

    def pointer(self, event: Any) -> None:
        """Safari's clicks do not say what made them."""
        self._is_keyboard, self._pressed_at = False, event.timeStamp
        self._is_touch = getattr(event, "pointerType", "mouse") != "mouse"
        chip = self._is_touch and event.target.closest(_WITH_PREVIEW)
        self._hold(chip.getAttribute("data-chip") if chip else "")

    def _hold(self, chip: str) -> None:
        """Browsers differ in whether a resting finger is `:hover`, `:active` or neither."""
        if chip:
            document.getElementById("game").setAttribute("data-held", chip)
        elif self._held:
            document.getElementById("game").removeAttribute("data-held")
        self._held = chip

    def click(self, event: Any) -> None:
        if event.target.hasAttribute("data-backdrop"):
            if event.detail == 1:
                self._session.act(actions.Close())
                self._after_press(event)
            return
        target = event.target.closest("[data-action], [data-chip], [data-barred]")
        if not target or target.hasAttribute("aria-disabled"):
            return
        is_held = self._is_touch and event.detail and event.timeStamp - self._pressed_at > _HOLD_MS
        if is_held and target.matches(_WITH_PREVIEW):
            return
        self._hold("")
        action = self._meaning(target)
        if isinstance(action, Field):
            action = action.parse(document.getElementById(action.source).value)
        if not action or (action.is_once_only and event.detail > 1):
            return
        if isinstance(action, AskHint | TakeBack):
            self._focus.return_to_table()
        had_dialog = self._session.dialog is not None
        self._session.act(action)
        if had_dialog or action.is_once_only or isinstance(action, actions.Resume):
            self._after_press(event)

    def input(self, event: Any) -> None:
        field = self._meaning(event.target)
        if isinstance(field, Field) and (action := field.parse(event.target.value)):
            self._session.act(action)

    def change(self, event: Any) -> None:
        picker = event.target
        if not picker.hasAttribute("data-file") or not picker.files.length:
            return
        file = picker.files.item(0)

        def read(size: int, done: Callable[[bytes | None], None]) -> None:
            try:
                self._bridge.when_settled(
                    file.slice(0, size).arrayBuffer(),
                    lambda data, got: done(data.to_bytes() if got else None),
                )
            except FAULTS:
                done(None)

        self._session.act(actions.OpenFile(actions.File(file.size, read)))
        # Or picking the same file again would be no change.
        picker.value = ""

    def key(self, event: Any) -> None:
        session, code = self._session, keys.code_of(event)
        if not code:
            return
        self._is_keyboard = True
        self._hold("")
        if code not in ("Enter", "Space") and code not in keys.CHIPS:
            self._focus.release()
        if event.repeat and code not in keys.ARROWS and code != "Tab":
            if code == "Enter" and not keys.is_typing(event):
                event.preventDefault()
        elif code == "Escape":
            if session.navigator.screens:
                session.act(actions.Close())
        elif session.dialog:
            if code == "Tab":
                self._focus.keep_in_dialog(event)
        elif not keys.is_typing(event) and self._key_on_page(code):
            event.preventDefault()

    def _key_on_page(self, code: str) -> bool:
        """False if the key has nothing to do now, which leaves it to the browser."""
        session, controller = self._session, self._session.page.controller
        asks_for_a_chip = bool(controller) and session.phase.asks_for_a_chip
        if code in ("ArrowUp", "ArrowDown") and _scrolls():
            return False
        if code in keys.ARROWS and asks_for_a_chip:
            self._focus.step("#board button.chip", keys.ARROWS[code])
            return True
        if code in ("ArrowLeft", "ArrowRight"):
            return session.act(actions.StepBy(keys.ARROWS[code]))
        if session.context.setting("keys") == "off":
            return False
        if code in keys.CHIPS and asks_for_a_chip:
            self._focus.return_to_table()
            is_taken = session.act(actions.Chip(keys.CHIPS[code]))
            self._after_press(None)
            return is_taken
        if code == "KeyM":
            is_loud = session.context.setting("sound") == "on"
            return session.act(actions.Set(("sound", "off" if is_loud else "on")))
        return code in keys.SHORTCUTS and session.act(keys.SHORTCUTS[code])


def _scrolls() -> bool:
    root = document.documentElement
    return bool(root.scrollHeight > root.clientHeight + 1)
