"""Which key presses are the game's, and what they stand for."""

from typing import Any

from pyscript import document

from twelve_chips.ui.actions import AnyAction, AskHint, Open, TakeBack
from twelve_chips.web.extras import optional

# By place on the keyboard, so that they work in any layout. The top row is the twelve chips.
CHIPS = {f"{pad}{chip % 10}": chip for chip in range(1, 11) for pad in ("Digit", "Numpad")}
CHIPS |= {"Minus": 11, "Equal": 12, "NumpadSubtract": 11, "NumpadAdd": 12}
SHORTCUTS: dict[str, AnyAction] = {
    "KeyH": AskHint(),
    "KeyU": TakeBack(),
    "KeyL": Open("last-trick"),
    "KeyR": Open("rules"),
}
ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
_OTHERS = ("ctrlKey", "metaKey", "altKey", "isComposing", "defaultPrevented")


def code_of(event: Any) -> str:
    """Empty for a press that is the browser's, an input method's or an extension's."""
    # Autofill sends key events that have none of a key's fields.
    with optional():
        target, code, key = event.target, str(event.code), str(event.key)
        is_on_page = target in (document.body, document.documentElement) or target.closest("#game")
        if not is_on_page or any(getattr(event, flag) for flag in _OTHERS):
            return ""
        # With Num Lock off the pad is arrows and paging keys; Caps Lock may be made Escape.
        if len(key) > 1 and key not in ("Dead", "Unidentified"):
            code = key
        # Some layouts need Shift for their digits.
        is_shifted = event.shiftKey and not key.isdigit() and code not in ("Tab", "Enter")
        return "" if is_shifted or event.getModifierState("AltGraph") else code
    return ""


def is_typing(event: Any) -> bool:
    target = event.composedPath()[0]
    is_field = target.tagName in ("INPUT", "SELECT", "TEXTAREA")
    return is_field or bool(getattr(target, "isContentEditable", False))
