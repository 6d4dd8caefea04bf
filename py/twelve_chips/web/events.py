"""Clicks, keys and typing, turned into the session's actions."""

from math import inf
from typing import TYPE_CHECKING, Any, cast

from pyscript import document

from twelve_chips.app.session import Session
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.focus import Focus

if TYPE_CHECKING:
    from twelve_chips.app.archive import Importer

# By place on the keyboard, so that they work in any layout. The top row is the twelve chips.
_CHIP_KEYS = {f"Digit{chip % 10}": chip for chip in range(1, 11)} | {"Minus": 11, "Equal": 12}
_SHORTCUTS = {
    "KeyH": ("hint", ""),
    "KeyU": ("take-back", ""),
    "KeyL": ("open", "last-trick"),
    "KeyR": ("open", "rules"),
}
_ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
# The second click of a double click lands on whatever the first one put there.
_ONCE_ONLY = ("chip", "continue", "confirm", "take-back", "open", "close")


def _text(value: object) -> str:
    """JavaScript's null is not None."""
    return value if isinstance(value, str) else ""


class Events:
    def __init__(self, session: Session, bridge: Bridge, focus: Focus) -> None:
        self._session = session
        self._bridge = bridge
        self._focus = focus
        self._went_on_at = -inf

    def _is_second_press(self, event: Any) -> bool:
        """Keys have no click count, and going on puts a chip under the focus at once."""
        pause = self._session.context.glide * 0.7
        return bool(event.detail == 0 and event.timeStamp - self._went_on_at < pause)

    def click(self, event: Any) -> None:
        if event.target.hasAttribute("data-backdrop"):
            if event.detail == 1:
                self._session.act("close")
            return
        target = event.target.closest("[data-action], [data-chip], [data-barred]")
        if not target or target.hasAttribute("aria-disabled"):
            return
        chip = _text(target.getAttribute("data-chip")) or _text(target.getAttribute("data-barred"))
        action = "chip" if chip else target.getAttribute("data-action")
        if action in _ONCE_ONLY and (event.detail > 1 or self._is_second_press(event)):
            return
        if action == "continue":
            self._went_on_at = event.timeStamp
        value = chip or _text(target.getAttribute("data-value"))
        if action == "import-text":
            value = document.getElementById("import-text").value
        if action in ("hint", "take-back"):
            self._focus.return_to_table()
        self._session.act(action, value)

    def input(self, event: Any) -> None:
        target = event.target
        if action := _text(target.getAttribute("data-input")):
            self._session.act(
                action, f"{target.name}={target.value}" if target.name else target.value
            )

    def change(self, event: Any) -> None:
        picker, session = event.target, self._session
        if not picker.hasAttribute("data-file") or not picker.files.length:
            return
        importer, file = cast("Importer", session.dialog), picker.files.item(0)

        def read(buffer: Any, worked: bool) -> None:
            if session.dialog is importer:
                session.handle(lambda: importer.open_file(buffer.to_bytes() if worked else None))

        if importer.accepts(file.size):
            self._bridge.when_settled(file.arrayBuffer(), read)
        # Or picking the same file again would be no change.
        picker.value = ""
        session.context.changed()

    def key(self, event: Any) -> None:
        session, code = self._session, _text(getattr(event, "code", ""))
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        is_typing = event.target.tagName in ("INPUT", "SELECT", "TEXTAREA")
        if event.repeat and code not in _ARROWS and code != "Tab":
            if not is_typing and code in ("Enter", "NumpadEnter"):
                event.preventDefault()
        elif code == "Escape":
            session.act("close")
        elif session.dialog:
            if code == "Tab":
                self._focus.keep_in_dialog(event)
        elif not is_typing and self._key_on_page(code):
            event.preventDefault()

    def _key_on_page(self, code: str) -> bool:
        session, page = self._session, self._session.page
        if code in _ARROWS and session.table and session.table.phase in ("play", "take"):
            self._focus.step("#board button.chip", _ARROWS[code])
        elif code in ("ArrowLeft", "ArrowRight") and page and page.kind == "review":
            session.act("step-by", str(_ARROWS[code]))
        elif session.context.setting("keys") == "off":
            return False
        elif code in _CHIP_KEYS:
            self._focus.return_to_table()
            session.act("chip", str(_CHIP_KEYS[code]))
        elif code in _SHORTCUTS:
            session.act(*_SHORTCUTS[code])
        elif code == "KeyM":
            session.act(
                "set", f"sound={'off' if session.context.setting('sound') == 'on' else 'on'}"
            )
        else:
            return False
        return True
