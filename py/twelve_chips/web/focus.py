"""Keeps the keyboard's focus somewhere useful while the page changes under it."""

from typing import Any

from pyscript import document
from pyscript.ffi import to_js

from twelve_chips.web.extras import optional

# Where focus rests while there is nothing to press.
_RESTS = ("board", "stage")
_REACHABLE = "button, a[href], input, select, textarea, [tabindex='0']"


def _focus(element: Any) -> None:
    with optional():
        element.focus(to_js({"preventScroll": True}))


def _scroll_to_marked() -> None:
    """Only its board moves: `scrollIntoView` would also scroll the post round an embed."""
    if marked := document.querySelector("#stage .board [data-in-view]"):
        board = marked.closest(".board")
        top = marked.getBoundingClientRect().top - board.getBoundingClientRect().top
        board.scrollTop += top - (board.clientHeight - marked.offsetHeight) / 2


def has_focus() -> bool:
    with optional():
        return bool(document.hasFocus())
    return False


class Focus:
    def __init__(self) -> None:
        self.is_wanted = False
        """False until the player first acts, so that an embed never takes focus from its post."""
        self._page: object = None
        self._dialog = ""
        self._opener: Any = None
        self._is_held = False

    def hold(self) -> None:
        """On the table itself, where Enter does nothing, until `release`."""
        self._is_held = True

    def release(self) -> None:
        if self._is_held:
            self._is_held = False
            self.after_change(self._page, self._dialog)

    def before_change(self, dialog: str) -> None:
        if dialog and not self._dialog:
            self._opener = document.activeElement

    def after_change(self, page: object, dialog: str) -> None:
        is_new_page, self._page = page != self._page, page
        has_changed, self._dialog = dialog != self._dialog, dialog
        if is_new_page:
            _scroll_to_marked()
        if not self.is_wanted or not has_focus():
            return
        active = document.activeElement
        is_lost = is_new_page or not active or active.tagName == "BODY"
        if dialog:
            if has_changed or is_lost:
                wanted = document.querySelector("#dialog [data-focus]")
                _focus(wanted or document.getElementById("dialog"))
            return
        opener, self._opener = None if is_new_page else self._opener, None
        if self._is_held:
            self._opener = opener
            _focus(document.getElementById("board") or document.getElementById("stage"))
            return
        if opener and opener.isConnected and opener.tagName != "BODY" and opener.id not in _RESTS:
            _focus(opener)
        elif is_lost or active.id in _RESTS:
            wanted = document.querySelector("#stage [data-focus]")
            if wanted or is_lost:
                _focus(
                    wanted or document.getElementById("board") or document.getElementById("stage")
                )

    def return_to_table(self) -> None:
        """After a move, focus goes on to the next choice wherever it was."""
        self._opener = None
        if board := document.getElementById("board"):
            _focus(board)

    def step(self, selector: str, by: int) -> None:
        """Moves round the elements that match."""
        if ring := list(document.querySelectorAll(selector)):
            active = document.activeElement
            here = ring.index(active) if active in ring else -1 if by > 0 else 0
            ring[(here + by) % len(ring)].focus()

    def keep_in_dialog(self, event: Any) -> None:
        """Tab goes round inside a dialog."""
        ring = list(document.getElementById("dialog").querySelectorAll(_REACHABLE))
        edge, other = (ring[0], ring[-1]) if event.shiftKey else (ring[-1], ring[0])
        active = document.activeElement
        if active == edge or (event.shiftKey and active.id == "dialog"):
            event.preventDefault()
            other.focus()
