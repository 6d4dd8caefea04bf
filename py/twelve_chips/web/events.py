"""The page's edge: clicks, keys and typing become typed actions here, and nowhere else."""

from collections.abc import Callable
from math import inf
from typing import Any

from pyscript import document

from twelve_chips.app.session import Session
from twelve_chips.screens.table.actions import AskHint, TakeBack
from twelve_chips.ui import actions
from twelve_chips.ui.actions import AnyAction, Field, Open, ScreenKind
from twelve_chips.ui.nodes import MARKS, Node, meaning
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.focus import Focus

# By place on the keyboard, so that they work in any layout. The top row is the twelve chips.
_CHIP_KEYS = {f"Digit{chip % 10}": chip for chip in range(1, 11)} | {"Minus": 11, "Equal": 12}
_SHORTCUTS: dict[str, AnyAction] = {
    "KeyH": AskHint(),
    "KeyU": TakeBack(),
    "KeyL": Open(ScreenKind.LAST_TRICK),
    "KeyR": Open(ScreenKind.RULES),
}
_ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Events:
    def __init__(
        self, session: Session, bridge: Bridge, focus: Focus, shown: Callable[[], Node]
    ) -> None:
        self._session = session
        self._bridge = bridge
        self._focus = focus
        self._shown = shown
        self._went_on_at = -inf

    def _meaning(self, element: Any) -> AnyAction | Field | None:
        """Looked up in the tree that was drawn, so only what is on offer can be done."""
        found = ((name, element.getAttribute(name)) for name in MARKS)
        return meaning(self._shown(), {name: text for name, text in found if isinstance(text, str)})

    def _is_second_press(self, event: Any) -> bool:
        """Keys have no click count, and going on puts a chip under the focus at once."""
        pause = self._session.context.glide * 0.7
        return bool(event.detail == 0 and event.timeStamp - self._went_on_at < pause)

    def click(self, event: Any) -> None:
        if event.target.hasAttribute("data-backdrop"):
            if event.detail == 1:
                self._session.act(actions.Close())
            return
        target = event.target.closest("[data-action], [data-chip], [data-barred]")
        if not target or target.hasAttribute("aria-disabled"):
            return
        action = self._meaning(target)
        if isinstance(action, Field):
            action = action.parse(document.getElementById(action.source).value)
        if not action or (
            action.is_once_only and (event.detail > 1 or self._is_second_press(event))
        ):
            return
        if isinstance(action, actions.Continue):
            self._went_on_at = event.timeStamp
        if isinstance(action, AskHint | TakeBack):
            self._focus.return_to_table()
        self._session.act(action)

    def input(self, event: Any) -> None:
        field = self._meaning(event.target)
        if isinstance(field, Field) and (action := field.parse(event.target.value)):
            self._session.act(action)

    def change(self, event: Any) -> None:
        picker = event.target
        if not picker.hasAttribute("data-file") or not picker.files.length:
            return
        file = picker.files.item(0)

        def read(done: Callable[[bytes | None], None]) -> None:
            self._bridge.when_settled(
                file.arrayBuffer(), lambda data, worked: done(data.to_bytes() if worked else None)
            )

        self._session.act(actions.OpenFile(actions.File(file.size, read)))
        # Or picking the same file again would be no change.
        picker.value = ""

    def key(self, event: Any) -> None:
        session, code = self._session, getattr(event, "code", "")
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        is_typing = event.target.tagName in ("INPUT", "SELECT", "TEXTAREA")
        if event.repeat and code not in _ARROWS and code != "Tab":
            if not is_typing and code in ("Enter", "NumpadEnter"):
                event.preventDefault()
        elif code == "Escape":
            session.act(actions.Close())
        elif session.dialog:
            if code == "Tab":
                self._focus.keep_in_dialog(event)
        elif not is_typing and self._key_on_page(code):
            event.preventDefault()

    def _key_on_page(self, code: str) -> bool:
        session, sitting = self._session, self._session.page.sitting
        if code in _ARROWS and sitting and sitting.phase.asks_for_a_chip:
            self._focus.step("#board button.chip", _ARROWS[code])
        elif code in ("ArrowLeft", "ArrowRight"):
            return session.act(actions.StepBy(_ARROWS[code]))
        elif session.context.setting("keys") == "off":
            return False
        elif code in _CHIP_KEYS:
            self._focus.return_to_table()
            session.act(actions.Chip(_CHIP_KEYS[code]))
        elif code in _SHORTCUTS:
            session.act(_SHORTCUTS[code])
        elif code == "KeyM":
            is_loud = session.context.setting("sound") == "on"
            session.act(actions.Set(("sound", "off" if is_loud else "on")))
        else:
            return False
        return True
