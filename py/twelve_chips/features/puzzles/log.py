"""All that a player has done with puzzles. Two logs merge without loss, in either order."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from twelve_chips.coach.motives import Motive
from twelve_chips.features.puzzles.rating import START, rating_after

K = TypeVar("K")
V = TypeVar("V")

MISSED_LIMIT = 100
_EMPTY: Mapping[Any, Any] = MappingProxyType({})


class Try(NamedTuple):
    """The first at a puzzle: once its answer is known, a second says nothing of the solver."""

    when: str
    is_solved: bool
    is_rated: bool
    motive: Motive
    difficulty: int


class DayResult(IntEnum):
    MISSED = 0
    SOLVED_LATER = 1
    SOLVED_AT_ONCE = 2


class Missed(NamedTuple):
    """A sure win that the player let slip in a match."""

    when: str
    played: int
    is_solved: bool = False
    is_shown: bool = False
    """Its answer has been asked for."""


class PuzzleLog(NamedTuple):
    tries: Mapping[int, Try] = _EMPTY
    """By the puzzle's number."""
    solved: frozenset[int] = frozenset()
    """At any try, without being shown the answer."""
    days: Mapping[str, DayResult] = _EMPTY
    lessons: Mapping[Motive, int] = _EMPTY
    """Steps done under the first release. They are only carried, for the journey to read."""
    missed: Mapping[str, Missed] = _EMPTY
    """By position; the latest `MISSED_LIMIT`, solved or not."""
    shown: Mapping[int, str] = _EMPTY
    """The last day on which each puzzle's answer was asked for."""
    start: int = START
    """The rating before the first try."""

    @property
    def ratings(self) -> list[tuple[str, int]]:
        """The time of each rated try, and the rating after it. Never stored, so it merges too."""
        rating = self.start
        history: list[tuple[str, int]] = []
        for each in sorted(each for each in self.tries.values() if each.is_rated):
            rating = rating_after(rating, len(history), each.difficulty, is_solved=each.is_solved)
            history.append((each.when, rating))
        return history

    @property
    def rating(self) -> int:
        history = self.ratings
        return history[-1][1] if history else self.start

    @property
    def open_misses(self) -> list[str]:
        """The positions still to solve, the latest first."""
        return [each for each in _latest_first(self.missed) if not self.missed[each].is_solved]


def merged(one: PuzzleLog, other: PuzzleLog) -> PuzzleLog:
    missed = _joined(one.missed, other.missed, _same_miss)
    return PuzzleLog(
        tries=_joined(one.tries, other.tries, min),
        solved=one.solved | other.solved,
        days=_joined(one.days, other.days, max),
        lessons=_joined(one.lessons, other.lessons, max),
        missed={position: missed[position] for position in _latest_first(missed)[:MISSED_LIMIT]},
        shown=_joined(one.shown, other.shown, max),
        start=max(one.start, other.start),
    )


def _joined(one: Mapping[K, V], other: Mapping[K, V], pick: Callable[[V, V], V]) -> dict[K, V]:
    return {**one, **other, **{key: pick(one[key], other[key]) for key in one.keys() & other}}


def _same_miss(one: Missed, other: Missed) -> Missed:
    return max(one, other)._replace(
        is_solved=one.is_solved or other.is_solved, is_shown=one.is_shown or other.is_shown
    )


def _latest_first(missed: Mapping[str, Missed]) -> list[str]:
    return sorted(missed, key=lambda position: (missed[position].when, position), reverse=True)


class MotiveCount(NamedTuple):
    tries: int
    misses: int


class Summary(NamedTuple):
    rating: int
    ratings: list[tuple[str, int]]
    """Empty until a puzzle is rated; `rating` is then only where it starts."""
    solved: int
    by_motive: dict[Motive, MotiveCount]
    """Of first tries, the motive with the most misses first."""


def summary_of(log: PuzzleLog) -> Summary:
    tallies: dict[Motive, MotiveCount] = {}
    for each in log.tries.values():
        tries, misses = tallies.get(each.motive, (0, 0))
        tallies[each.motive] = MotiveCount(tries + 1, misses + (not each.is_solved))
    order = sorted(tallies, key=lambda each: (-tallies[each].misses, tallies[each].tries, each))
    return Summary(
        log.rating, log.ratings, len(log.solved), {each: tallies[each] for each in order}
    )
