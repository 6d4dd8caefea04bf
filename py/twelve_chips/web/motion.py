"""Chips glide: each is drawn in its new place, then moved there from its old one."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

Box = tuple[float, float, float]
EASING = "cubic-bezier(.3,.1,.2,1)"


def _places() -> dict[str, tuple[Any, Box]]:
    places = {}
    for slot in document.querySelectorAll("#board .slot"):
        box = slot.getBoundingClientRect()
        places[slot.id] = slot, (box.x + box.width / 2, box.y + box.height / 2, box.width)
    return places


def _offset(start: Box, end: Box) -> str:
    scale = start[2] / end[2] if end[2] else 1
    return f"translate({start[0] - end[0]}px,{start[1] - end[1]}px) scale({scale})"


class Motion:
    def __init__(self) -> None:
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._before: dict[str, tuple[Any, Box]] = {}

    def remember(self) -> None:
        """Call before the page changes."""
        self._before = {} if self._reduced.matches or document.hidden else _places()

    def glide(self, milliseconds: int) -> None:
        before, self._before = self._before, {}
        if not before:
            return
        after = _places()
        gone = [place for name, place in before.items() if name not in after]
        timing = to_js({"duration": milliseconds, "easing": EASING})
        for name, (slot, box) in after.items():
            if name not in before and len(gone) == 1:
                self._travel(gone[0], slot, box, timing)
            elif (
                name in before
                and abs(before[name][1][0] - box[0]) + abs(before[name][1][1] - box[1]) > 1
            ):
                slot.animate(to_js({"transform": [_offset(before[name][1], box), "none"]}), timing)

    def _travel(self, origin: tuple[Any, Box], slot: Any, box: Box, timing: Any) -> None:
        old_slot, start = origin
        slot.style.zIndex = 3
        slot.animate(to_js({"transform": [_offset(start, box), "none"]}), timing)
        chip = slot.firstElementChild
        was_down = old_slot.firstElementChild.classList.contains("down")
        if was_down != chip.classList.contains("down"):
            turn = {"transform": ["scaleX(1)", "scaleX(0.05)", "scaleX(1)"]}
            chip.animate(to_js(turn), timing)
            if was_down:
                shown = {"opacity": [0, 0, 1, 1], "offset": [0, 0.5, 0.51, 1]}
                chip.firstElementChild.animate(to_js(shown), timing)
