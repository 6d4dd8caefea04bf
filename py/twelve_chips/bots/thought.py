"""Work done in short slices: a generator that pauses often and returns its answer."""

from collections.abc import Generator
from typing import TypeVar

from twelve_chips.engine.view import View

T = TypeVar("T")
Thought = Generator[None, None, T]


def finish(thought: Thought[T]) -> T:
    try:
        while True:
            next(thought)
    except StopIteration as done:
        answer: T = done.value
        return answer


def moves_of(view: View) -> list[int]:
    """The moves to think about, or a ValueError that says why there are none."""
    if not isinstance(view, View):
        raise ValueError(
            f"expected one seat's view, such as round.view(seat), not {type(view).__name__}"
        )
    if view.phase == "over":
        raise ValueError("there is no move to choose: the round is over")
    if view.to_move != view.seat:
        raise ValueError(
            f"there is no move to choose: this is the view of seat {view.seat}, "
            f"and it is the turn of seat {view.to_move}"
        )
    return view.legal_moves()
