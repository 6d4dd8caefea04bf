"""What the first release stored of its tutorial and its lessons, as progress on the journey."""

import json
from contextlib import suppress

from twelve_chips.features.journey.lessons import LESSON_STEPS
from twelve_chips.features.journey.progress import JourneyProgress, checked_counts
from twelve_chips.records.validation import InputError, versioned_json
from twelve_chips.services.context import Context

# The tutorial's lessons in their order, and the table that finishing each one counts for.
_TUTORIAL = {
    "play": "",
    "win": "trick",
    "red": "",
    "hand": "limit",
    "end": "",
    "bust": "bank",
    "safe": "swap",
    "duck": "red",
}


def _read_place(text: str) -> int:
    """How many lessons come before the one to go on with."""
    lesson = versioned_json(text, 1).get("lesson")
    if not isinstance(lesson, str) or lesson not in _TUTORIAL:
        raise InputError("damaged")
    return list(_TUTORIAL).index(lesson)


def _lessons_in(puzzle_log: str) -> dict[str, int]:
    """A log that cannot be read is the puzzles' own to report."""
    with suppress(InputError, KeyError, RecursionError, TypeError, ValueError):
        return checked_counts(dict(json.loads(puzzle_log)["lessons"]), LESSON_STEPS)
    return {}


def earlier_progress(context: Context) -> JourneyProgress:
    """Read anew each time, since an old history file can bring lessons at any time."""
    finished = context.store.load("tutorial", _read_place) or 0
    if context.settings.unknown.get("tutorial") == "seen":
        finished = len(_TUTORIAL)
    tables = filter(None, list(_TUTORIAL.values())[:finished])
    return JourneyProgress(
        dict.fromkeys(tables, 1), _lessons_in(context.store.read("puzzles") or "")
    )
