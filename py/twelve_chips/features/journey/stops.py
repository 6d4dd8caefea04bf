"""The tables and the lessons, as they follow each other on the path."""

from twelve_chips.features.journey.lessons import LESSON_STEPS, LESSONS, Lesson
from twelve_chips.features.journey.progress import JourneyProgress
from twelve_chips.features.journey.table import MOST_STARS, JourneyTable
from twelve_chips.features.journey.tables import TABLES

Stop = JourneyTable | Lesson


def _with_its_lessons(table: JourneyTable) -> list[Stop]:
    return [table, *(lesson for lesson in LESSONS if lesson.after == table.name)]


STOPS = {stop.name: stop for table in TABLES for stop in _with_its_lessons(table)}
ALL_STARS = MOST_STARS * len(TABLES)


def number_of(table: JourneyTable) -> int:
    return TABLES.index(table) + 1


def stars_won(progress: JourneyProgress) -> int:
    return sum(progress.stars.get(table.name, 0) for table in TABLES)


def is_finished(stop: Stop, progress: JourneyProgress) -> bool:
    if isinstance(stop, Lesson):
        return progress.lessons.get(stop.name, 0) >= LESSON_STEPS
    return stop.name in progress.stars


def next_table(progress: JourneyProgress) -> JourneyTable | None:
    """The one after the furthest that is won, and then any that was skipped."""
    furthest = max((number_of(each) for each in TABLES if is_finished(each, progress)), default=0)
    ahead_first = (*TABLES[furthest:], *TABLES[:furthest])
    return next((each for each in ahead_first if not is_finished(each, progress)), None)
