"""The puzzle log as JSON: alone in storage, and as a field of the history file."""

from typing import Any, TypeVar

from twelve_chips.coach.motives import Motive
from twelve_chips.features.puzzles.log import (
    MISSED_LIMIT,
    DayResult,
    Missed,
    PuzzleLog,
    Try,
    merged,
)
from twelve_chips.features.puzzles.rating import FIRST_RELEASE_START, START
from twelve_chips.records.validation import (
    InputError,
    compact_json,
    excerpt,
    is_date,
    is_timestamp,
    versioned_json,
)

T = TypeVar("T")

VERSION = 2
ENTRY_LIMIT = 20_000
_LIMITS = {"missed": MISSED_LIMIT}
_LARGEST = 999_999
_LONGEST_POSITION = 120


def write_log(log: PuzzleLog) -> str:
    fields = {
        "version": VERSION,
        "tries": [(number, *each) for number, each in sorted(log.tries.items())],
        "solved": sorted(log.solved),
        "days": sorted(log.days.items()),
        "lessons": sorted(log.lessons.items()),
        "missed": [(position, *each) for position, each in sorted(log.missed.items())],
        "shown": sorted(log.shown.items()),
        "start": log.start,
    }
    return compact_json(fields)


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    is_rated = any(rated for _, _, _, rated, *_ in _rows(data, "tries"))
    return data | {
        "missed": [[*row, False] for row in _rows(data, "missed")],
        "shown": [],
        "start": FIRST_RELEASE_START if is_rated else START,
    }


def read_log(text: str) -> PuzzleLog:
    data = versioned_json(text, VERSION)
    for name, rows in data.items():
        if type(rows) is list and len(rows) > (limit := _LIMITS.get(name, ENTRY_LIMIT)):
            raise InputError("puzzle-log", name=excerpt(name), limit=limit)
    try:
        data = _from_version_1(data) if data["version"] == 1 else data
        log = PuzzleLog(
            tries={
                _number(number): Try(
                    _time(when), _flag(solved), _flag(rated), Motive(motive), _number(level, 4000)
                )
                for number, when, solved, rated, motive, level in _rows(data, "tries")
            },
            solved=frozenset(map(_number, _rows(data, "solved"))),
            days={_if(is_date(day), day): DayResult(how) for day, how in _rows(data, "days")},
            lessons={Motive(name): _number(steps) for name, steps in _rows(data, "lessons")},
            missed={
                _position(position): Missed(
                    _time(when), _number(played, 12), _flag(solved), _flag(shown)
                )
                for position, when, played, solved, shown in _rows(data, "missed")
            },
            shown={_number(number): _if(is_date(day), day) for number, day in _rows(data, "shown")},
            start=_number(data["start"], 4000),
        )
    except (KeyError, TypeError, ValueError):
        raise InputError("damaged") from None
    return merged(log, PuzzleLog())


def _if(is_sound: bool, value: T) -> T:
    if not is_sound:
        raise ValueError(value)
    return value


def _rows(data: dict[str, Any], name: str) -> list[Any]:
    rows: list[Any] = data[name]
    return _if(type(rows) is list, rows)


def _number(value: int, largest: int = _LARGEST) -> int:
    return _if(type(value) is int and 0 < value <= largest, value)


def _flag(value: bool) -> bool:
    return _if(type(value) is bool, value)


def _time(value: str) -> str:
    return _if(is_timestamp(value) and is_date(value[:10]), value)


def _position(value: str) -> str:
    """Only its shape: playing each one through is left until it is opened."""
    is_short = type(value) is str and 0 < len(value) <= _LONGEST_POSITION
    return _if(is_short and not value.strip("0123456789abch-"), value)
