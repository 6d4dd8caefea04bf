"""The strategy lessons: an idea, a worked example from the puzzles, and puzzles of its motive."""

from typing import NamedTuple

LESSON_PUZZLES = 3
LESSON_STEPS = 1 + LESSON_PUZZLES


class Lesson(NamedTuple):
    name: str
    """Its motive. Its words are `strategy.NAME`."""
    example: int
    """A puzzle's number."""
    after: str
    """The table that it follows on the path."""


LESSONS = (
    Lesson("dodge-red", 236, "red"),
    Lesson("finish", 233, "ending"),
    Lesson("force-red", 393, "feed"),
    Lesson("all-over", 76, "everyone"),
    Lesson("big-chip", 788, "memory"),
    Lesson("big-half", 14, "halve"),
)
