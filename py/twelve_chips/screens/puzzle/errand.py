"""Why a puzzle is on the table, which decides what is logged and what comes next."""

from enum import StrEnum
from typing import NamedTuple

from twelve_chips.coach.puzzle import MOTIVES, Listing, daily_number
from twelve_chips.coach.puzzle_log import DayResult, PuzzleLog, Try
from twelve_chips.coach.reasons import Motive
from twelve_chips.coach.strategy import EXAMPLES, LESSON_LEVEL, LESSON_STEPS, next_puzzle
from twelve_chips.formats.puzzles import Book
from twelve_chips.formats.reading import is_date


class Way(StrEnum):
    RUN = "run"
    """Also a puzzle opened by its number, which goes on as a run."""
    DAILY = "daily"
    PRACTICE = "practice"
    LESSON = "lesson"
    MISSED = "missed"


class Errand(NamedTuple):
    way: Way
    topic: str = ""
    """The day, the motive, or a missed win's position."""
    number: int = 0
    """0 until the puzzle is picked, and for a missed win."""
    step: int = 0
    """In a lesson."""

    @property
    def motive(self) -> Motive | None:
        return Motive(self.topic) if self.way in (Way.PRACTICE, Way.LESSON) else None

    @property
    def is_example(self) -> bool:
        return self.way == Way.LESSON and not self.step

    @property
    def is_sound(self) -> bool:
        if self.way == Way.LESSON:
            return self.topic in EXAMPLES and 0 <= self.step < LESSON_STEPS
        if self.way == Way.DAILY:
            return is_date(self.topic)
        return self.way != Way.PRACTICE or self.topic in MOTIVES


def daily(day: str) -> Errand:
    return Errand(Way.DAILY, day, daily_number(day))


def study(motive: Motive, log: PuzzleLog) -> Errand:
    """The motive's lesson from where it was left, or practice if it has none."""
    if motive in EXAMPLES:
        done = log.lessons.get(motive, 0)
        return Errand(Way.LESSON, motive, step=done if done < LESSON_STEPS else 0)
    return Errand(Way.PRACTICE, motive) if motive in MOTIVES else Errand(Way.RUN)


def picked(errand: Errand, book: Book, log: PuzzleLog, after: int = 0) -> Errand:
    if errand.number or errand.way == Way.MISSED:
        return errand
    if errand.is_example:
        return errand._replace(number=EXAMPLES[Motive(errand.topic)])
    level = LESSON_LEVEL if errand.way == Way.LESSON else log.rating
    return errand._replace(number=next_puzzle(book.listings, log, level, errand.motive, after))


def following(errand: Errand, log: PuzzleLog) -> Errand | None:
    """None at the end of a lesson or of the missed wins."""
    if errand.way == Way.LESSON:
        step = errand.step + 1
        return errand._replace(number=0, step=step) if step < LESSON_STEPS else None
    if errand.way == Way.MISSED:
        left = log.open_misses
        if errand.topic in left:
            left = left[left.index(errand.topic) + 1 :] + left[: left.index(errand.topic)]
        return Errand(Way.MISSED, left[0]) if left else None
    return errand._replace(number=0) if errand.way == Way.PRACTICE else Errand(Way.RUN)


def outcome(
    errand: Errand, listing: Listing | None, log: PuzzleLog, now: str, *, is_solved: bool
) -> PuzzleLog:
    """What an attempt adds to the log. Asking for the answer is a miss."""
    if listing is None:
        missed = log.missed.get(errand.topic)
        done = {errand.topic: missed._replace(is_solved=is_solved)} if missed else {}
        return PuzzleLog(missed=done)
    if errand.is_example:
        return PuzzleLog()
    number, motive, difficulty = listing
    # Knowing the motive is half the answer, so practice is not rated.
    first = Try(now, is_solved, errand.motive is None, motive, difficulty)
    tries = {} if number in log.tries else {number: first}
    is_at_once = errand.topic not in log.days and log.tries.get(number, first).is_solved
    result = DayResult.SOLVED_AT_ONCE if is_at_once else DayResult.SOLVED_LATER
    days = {errand.topic: result if is_solved else DayResult.MISSED}
    return PuzzleLog(
        tries, frozenset([number] * is_solved), days if errand.way == Way.DAILY else {}
    )
