"""The tutorial's positions. The learner sits in seat 0; the words are under `lesson.NAME`."""

from typing import NamedTuple

from twelve_chips.engine.deal import Deal


class Lesson(NamedTuple):
    name: str
    deal: Deal
    before: tuple[int, ...]
    """Moves already made when the lesson opens."""
    script: tuple[tuple[int, ...], ...]
    """For each move from there, the chips that are right; the others play their first."""


_HANDS = ((1, 4, 5, 12), (2, 6, 7, 11), (3, 8, 9, 10))
_TWENTY = ((1, 4, 5, 10), (2, 6, 7, 11), (3, 8, 9, 12))

LESSONS = (
    Lesson("play", Deal(_TWENTY, 0), (), (_TWENTY[0], (6,), (8,))),
    Lesson("win", Deal(_HANDS, 1), (), ((7,), (10,), (12,))),
    Lesson("red", Deal(_HANDS, 1), (2, 8, 12), ((8,),)),
    Lesson(
        "hand",
        Deal(_TWENTY, 0),
        (1, 2, 12),
        ((12,), (2,), (1,)),
    ),
    Lesson(
        "end",
        Deal(((7, 9, 10, 11), (1, 3, 6, 8), (2, 4, 5, 12)), 2),
        (2, 11, 1, 1, 2, 11, 7, 6, 4, 7, 6, 4, 9, 2, 12, 9, 12, 2, 4, 10, 8, 8, 4, 10),
        ((12,), (4,), (5,), (5,), (4,), (12,)),
    ),
    Lesson(
        "bust",
        Deal(((1, 4, 7, 12), (2, 3, 6, 9), (5, 8, 10, 11)), 0),
        (4, 2, 10, 4, 10, 2, 5, 10, 2, 5, 2, 10, 7, 9, 10, 9, 7, 10, 8, 7, 6, 6, 7, 8, 11, 7, 2),
        ((7,), (2,), (11,)),
    ),
    Lesson("safe", Deal(((3, 5, 6, 12), (2, 4, 7, 11), (1, 8, 9, 10)), 1), (4, 1), ((12,), (4,))),
    Lesson(
        "duck",
        Deal(((2, 5, 8, 10), (1, 4, 9, 12), (3, 6, 7, 11)), 0),
        (10, 9, 3, 9, 10, 3, 8, 4, 3, 8, 4, 3, 5, 10, 6, 6, 5, 10, 1, 7),
        ((2,),),
    ),
)
