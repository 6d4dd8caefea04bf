"""The animals, and which of them sits in each seat. No two at a table are the same."""

from functools import lru_cache
from typing import Literal

from twelve_chips.bots.habits import BY_SEAT, GENTLE
from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.record import Participant

Mood = Literal["idle", "thinking", "playing", "cheering", "sulking", "popped"]
_BY_TEMPER = {
    "sweet": ("piglet", "bunny", "chick", "lamb"),
    "silly": ("monkey", "frog", "giraffe", "cow"),
    "eager": ("puppy", "mouse", "hedgehog", "koala"),
    "calm": ("cat", "panda", "penguin", "bear"),
    "sly": ("fox", "raccoon", "wolf", "tiger"),
    "wise": ("owl", "lion", "elephant", "walrus"),
}
TEMPERS = {animal: temper for temper, animals in _BY_TEMPER.items() for animal in animals}
CAST = tuple(TEMPERS)
"""A stored face is a place in this, counted from 1, so the order must never change."""
_FOR_PEOPLE = ("bunny", "chick", "lamb", "piglet")
HABIT_OF = {
    "piglet": "biggest",
    "chick": "hoard",
    "lamb": "smallest",
    "frog": "give-back",
    "giraffe": "give-back",
    "monkey": "reds",
    "cow": "reds",
}
"""The gentle bots. Seats 1 to 3 get the first three and seat 0 the last, as in `BY_SEAT`."""


def animals_of(level: str) -> tuple[str, ...]:
    return tuple(HABIT_OF) if level == GENTLE else _BY_TEMPER[REGISTRY[level].temper]


def habit_of(participant: Participant, seat: int) -> str:
    """Empty unless it is a gentle bot. One that has to give up its animal keeps its habit."""
    if participant.player != GENTLE:
        return ""
    picked = CAST[participant.face - 1] if participant.face else ""
    return HABIT_OF.get(picked, BY_SEAT[seat])


def _wishes(participant: Participant, seat: int) -> tuple[str, ...]:
    picked = CAST[participant.face - 1 : participant.face] if participant.face else ()
    if participant.is_person:
        return *picked, *_FOR_PEOPLE[seat:], *CAST
    # By the seat, so that a bot stays the same whoever else comes or goes.
    animals = animals_of(participant.player)
    fitting = (animal for animal in picked if animal in animals)
    return *fitting, *animals[(seat - 1) % len(animals) :], *animals


@lru_cache(maxsize=8)
def cast_of(seats: tuple[Participant, ...]) -> tuple[str, ...]:
    """People who have picked an animal get theirs first, then the bots, then the other people."""

    def turn(seat: int) -> tuple[bool, bool]:
        has_picked = bool(seats[seat].face)
        return not has_picked, seats[seat].is_person != has_picked

    cast: dict[int, str] = {}
    for seat in sorted(range(len(seats)), key=turn):
        cast[seat] = next(each for each in _wishes(seats[seat], seat) if each not in cast.values())
    return tuple(cast[seat] for seat in range(len(seats)))
