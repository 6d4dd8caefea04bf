"""A puzzle's place as text, to outlive a reload."""

from typing import NamedTuple

from twelve_chips.features.puzzles.book import read_chips, write_chips
from twelve_chips.features.puzzles.solving.request import PuzzleMode, PuzzleRequest


class PuzzleBookmark(NamedTuple):
    request: PuzzleRequest
    moves: tuple[int, ...] = ()
    slip: int | None = None
    is_shown: bool = False
    """The answer has been asked for."""


def write(place: PuzzleBookmark) -> str:
    slip = "" if place.slip is None else place.slip
    return ",".join(map(str, (*place.request, write_chips(place.moves), slip, int(place.is_shown))))


def read(text: str) -> PuzzleBookmark | None:
    try:
        way, topic, number, step, moves, slip, is_shown = text.split(",")
        request = PuzzleRequest(PuzzleMode(way), topic, abs(int(number)), int(step))
        place = PuzzleBookmark(
            request, read_chips(moves), abs(int(slip)) if slip else None, is_shown == "1"
        )
    except ValueError:
        return None
    return place if request.is_sound else None
