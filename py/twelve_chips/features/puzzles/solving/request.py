"""Why a puzzle is on the table, which decides what is logged and what comes next."""

from enum import StrEnum
from typing import NamedTuple

from twelve_chips.coach.motives import Motive
from twelve_chips.features.puzzles.book import Book
from twelve_chips.features.puzzles.choosing import LESSON_LEVEL, next_puzzle
from twelve_chips.features.puzzles.log import DayResult, PuzzleLog, Try
from twelve_chips.features.puzzles.puzzle import MOTIVES, Listing
from twelve_chips.features.puzzles.schedule import daily_number
from twelve_chips.records.validation import is_date


class PuzzleMode(StrEnum):
    RUN = "run"
    """Also a puzzle opened by its number, which goes on as a run."""
    DAILY = "daily"
    PRACTICE = "practice"
    LESSON = "lesson"
    MISSED = "missed"


class PuzzleRequest(NamedTuple):
    way: PuzzleMode
    topic: str = ""
    """The day, the motive, or a missed win's position."""
    number: int = 0
    """0 until the puzzle is picked, and for a missed win."""
    step: int = 0
    """0 for a lesson's worked example, and 1 for its other puzzles."""

    @property
    def motive(self) -> Motive | None:
        return Motive(self.topic) if self.way in (PuzzleMode.PRACTICE, PuzzleMode.LESSON) else None

    @property
    def is_example(self) -> bool:
        return self.way == PuzzleMode.LESSON and not self.step

    @property
    def is_sound(self) -> bool:
        if self.way == PuzzleMode.LESSON:
            return False  # Only the lesson that posed it can bring it back.
        if self.way == PuzzleMode.DAILY:
            return is_date(self.topic)
        return self.way != PuzzleMode.PRACTICE or self.topic in MOTIVES


def daily(day: str) -> PuzzleRequest:
    return PuzzleRequest(PuzzleMode.DAILY, day)


def practice(motive: str) -> PuzzleRequest:
    is_known = motive in MOTIVES
    return PuzzleRequest(PuzzleMode.PRACTICE, motive) if is_known else PuzzleRequest(PuzzleMode.RUN)


def picked(request: PuzzleRequest, book: Book, log: PuzzleLog, after: int = 0) -> PuzzleRequest:
    if request.number or request.way == PuzzleMode.MISSED:
        return request
    if request.way == PuzzleMode.DAILY:
        return request._replace(number=daily_number(book, request.topic))
    level = LESSON_LEVEL if request.way == PuzzleMode.LESSON else log.rating
    return request._replace(number=next_puzzle(book.listings, log, level, request.motive, after))


def following(request: PuzzleRequest, log: PuzzleLog) -> PuzzleRequest | None:
    """None after a lesson's puzzle, and at the end of the missed wins."""
    if request.way == PuzzleMode.LESSON:
        return None
    if request.way == PuzzleMode.MISSED:
        left = log.open_misses
        if request.topic in left:
            left = left[left.index(request.topic) + 1 :] + left[: left.index(request.topic)]
        return PuzzleRequest(PuzzleMode.MISSED, left[0]) if left else None
    return (
        request._replace(number=0)
        if request.way == PuzzleMode.PRACTICE
        else PuzzleRequest(PuzzleMode.RUN)
    )


def was_shown(request: PuzzleRequest, log: PuzzleLog) -> bool:
    """An answer seen before a puzzle became the day's does not cost the player that day."""
    if request.way == PuzzleMode.MISSED:
        return request.topic in log.missed and log.missed[request.topic].is_shown
    since = request.topic if request.way == PuzzleMode.DAILY else ""
    return request.number in log.shown and log.shown[request.number] >= since


def showing(request: PuzzleRequest, log: PuzzleLog, today: str) -> PuzzleLog:
    """What asking for the answer adds to the log, besides a miss."""
    if missed := log.missed.get(request.topic):
        return PuzzleLog(missed={request.topic: missed._replace(is_shown=True)})
    return PuzzleLog(shown={request.number: today} if request.number else {})


def outcome(
    request: PuzzleRequest, listing: Listing | None, log: PuzzleLog, now: str, *, is_solved: bool
) -> PuzzleLog:
    """What an attempt adds to the log. Asking for the answer is a miss."""
    if listing is None:
        missed = log.missed.get(request.topic)
        done = {request.topic: missed._replace(is_solved=is_solved)} if missed else {}
        return PuzzleLog(missed=done)
    # An example's answer is told, so it is no miss. Its try keeps it from being rated later.
    if request.is_example and not is_solved:
        return PuzzleLog()
    number, motive, difficulty = listing
    # Knowing the motive is half the answer, so practice is not rated.
    first = Try(now, is_solved, request.motive is None, motive, difficulty)
    tries = {} if number in log.tries else {number: first}
    is_at_once = request.topic not in log.days and log.tries.get(number, first).is_solved
    result = DayResult.SOLVED_AT_ONCE if is_at_once else DayResult.SOLVED_LATER
    days = {request.topic: result if is_solved else DayResult.MISSED}
    solved = frozenset([number] * (is_solved and number not in log.shown))
    return PuzzleLog(tries, solved, days if request.way == PuzzleMode.DAILY else {})
