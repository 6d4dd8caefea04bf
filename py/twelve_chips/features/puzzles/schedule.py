"""Which puzzle is each day's: one with the default scoring, and harder from Monday to Sunday."""

from datetime import date

from twelve_chips.engine.rules import Rules
from twelve_chips.features.puzzles.book import Book

DAILY_POOL = 1440
"""Only the first so many puzzles are used, so that adding more changes no day's."""
WEEK = 7
_STRIDE = 37
"""Mixes easier and harder weeks. It shares no factor with their number, so all come round."""


def daily_cycle(book: Book) -> list[int]:
    """From a Monday. Each weekday has a seventh of the puzzles, in order of difficulty."""
    pool = [
        each for each in book.listings[:DAILY_POOL] if book.scoring(each.number) == Rules().scoring
    ]
    pool.sort(key=lambda each: each.difficulty)
    weeks = len(pool) // WEEK
    return [
        pool[weekday * weeks + week * _STRIDE % weeks].number
        for week in range(weeks)
        for weekday in range(WEEK)
    ]


def daily_number(book: Book, day: str) -> int:
    cycle = daily_cycle(book)
    # The calendar's day 1 was a Monday.
    return cycle[(date.fromisoformat(day).toordinal() - 1) % len(cycle)]
