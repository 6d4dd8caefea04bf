"""A puzzle's place as text, to outlive a reload."""

from typing import NamedTuple

from twelve_chips.formats.puzzles import read_chips, write_chips
from twelve_chips.screens.puzzle.errand import Errand, Way


class Left(NamedTuple):
    errand: Errand
    moves: tuple[int, ...] = ()
    slip: int | None = None
    is_shown: bool = False
    """The answer has been asked for."""


def write(left: Left) -> str:
    slip = "" if left.slip is None else left.slip
    return ",".join(map(str, (*left.errand, write_chips(left.moves), slip, int(left.is_shown))))


def read(text: str) -> Left | None:
    try:
        way, topic, number, step, moves, slip, is_shown = text.split(",")
        errand = Errand(Way(way), topic, abs(int(number)), int(step))
        left = Left(errand, read_chips(moves), abs(int(slip)) if slip else None, is_shown == "1")
    except ValueError:
        return None
    return left if errand.is_sound else None
