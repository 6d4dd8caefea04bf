"""The animals, and which of them sits in each seat. No two at a table are the same."""

from functools import lru_cache
from typing import Literal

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


def _wishes(participant: Participant, seat: int) -> tuple[str, ...]:
    picked = CAST[participant.face - 1 : participant.face] if participant.face else ()
    if participant.is_person:
        return *picked, *_FOR_PEOPLE[seat:], *CAST
    # By the seat, so that a bot stays the same whoever else comes or goes.
    temper = _BY_TEMPER[REGISTRY[participant.player].temper]
    animals = sorted(temper, key=lambda animal: animal == _FOR_PEOPLE[0])
    return *picked, *animals[(seat - 1) % len(animals) :], *animals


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
