"""Chips and tokens travel: each is drawn in its new place, then moved there from its old one."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from twelve_chips.services.context import Cue

Box = tuple[float, float, float]
"""A centre, and a width."""
# A chip sets off slowly, as a heavy thing does, and comes to a dead stop.
_THROW = "cubic-bezier(.45,0,.3,1)"
_LIFT = {
    "transform": ["none", "scale(1.22) rotate(-14deg)", "scale(.96)", "none"],
    "offset": [0, 0.45, 0.88, 1],
}
_TURN_OVER = {
    "transform": ["none", "scale(.05,1.22)", "scale(.96)", "none"],
    "offset": [0, 0.45, 0.88, 1],
}


def _box(element: Any) -> Box:
    box = element.getBoundingClientRect()
    width = box.width
    return box.x + width / 2, box.y + box.height / 2, width


def _slots() -> dict[str, Any]:
    return {slot.id: slot for slot in document.querySelectorAll("#board .slot:not(.banked)")}


def _offset(start: Box, end: Box) -> str:
    scale = start[2] / end[2] if end[2] else 1
    return f"translate({start[0] - end[0]}px,{start[1] - end[1]}px) scale({scale})"


class Motion:
    def __init__(self) -> None:
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._before: dict[str, tuple[Any, Box]] = {}
        self._cues: set[Cue] = set()

    def remember(self, cues: list[Cue]) -> None:
        """Call before the page changes."""
        self._cues = set() if self._reduced.matches or document.hidden else set(cues)
        moves = self._cues & {Cue.PLAY, Cue.TAKE, Cue.GATHER}
        self._before = (
            {name: (slot, _box(slot)) for name, slot in _slots().items()} if moves else {}
        )

    def glide(self, milliseconds: int) -> None:
        before, self._before, cues, self._cues = self._before, {}, self._cues, set()
        timing = to_js({"duration": milliseconds, "easing": _THROW})
        if Cue.TOKEN in cues:
            self._award(milliseconds)
        if not before:
            return
        after = _slots()
        gone = [place for name, place in before.items() if name not in after]
        arrived = [slot for name, slot in after.items() if name not in before]
        # All are measured before any is moved, so that the page is laid out once.
        moved = [
            (slot, before[name][1], _box(slot)) for name, slot in after.items() if name in before
        ]
        if len(gone) == 1 and (slot := next(iter(arrived), None) or _last_banked()):
            self._travel(gone[0], slot, milliseconds)
        for slot, start, end in moved:
            if abs(start[0] - end[0]) + abs(start[1] - end[1]) > 1:
                slot.animate(to_js({"transform": [_offset(start, end), "none"]}), timing)

    def _travel(self, origin: tuple[Any, Box], slot: Any, milliseconds: int) -> None:
        old_slot, start = origin
        chip, timing = slot.firstElementChild, to_js({"duration": milliseconds})
        path = {"transform": [_offset(start, _box(slot)), "none", "none"], "offset": [0, 0.88, 1]}
        slot.style.zIndex = 3
        slot.animate(to_js(path | {"easing": [_THROW, "linear"]}), timing)
        was_down = old_slot.firstElementChild.classList.contains("down")
        turns_over = was_down != chip.classList.contains("down")
        chip.animate(to_js(_TURN_OVER if turns_over else _LIFT), timing)
        if turns_over and was_down:
            shown = {"opacity": [0, 0, 1, 1], "offset": [0, 0.45, 0.46, 1]}
            chip.firstElementChild.animate(to_js(shown), timing)

    def _award(self, milliseconds: int) -> None:
        """A token grows out of the verdict, and flies to its owner."""
        for token in document.querySelectorAll("#board .token.new"):
            x, y, _ = _box(document.querySelector("#board .verdict"))
            end = _box(token)
            small, large = (_offset((x, y, end[2] * size), end) for size in (0, 5))
            flight = {"transform": [small, large, large, "none"], "offset": [0, 0.2, 0.35, 1]}
            token.animate(to_js(flight | {"easing": _THROW}), 2.4 * milliseconds)


def _last_banked() -> Any:
    """The bank's other chips never move, so they are not measured."""
    return document.querySelector("#board .slot.banked.latest")
