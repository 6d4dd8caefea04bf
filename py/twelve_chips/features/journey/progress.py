"""Stars and lessons done, and their stored format. Two merge without loss, in either order."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from twelve_chips.features.journey.lessons import LESSON_STEPS
from twelve_chips.features.journey.table import MOST_STARS
from twelve_chips.records.validation import InputError, compact_json, versioned_json

VERSION = 1
_ENTRY_LIMIT, _NAME_LIMIT = 500, 40


class JourneyProgress(NamedTuple):
    """Names that this release does not know are kept, since a later one may have added them."""

    stars: Mapping[str, int] = MappingProxyType({})
    """The most that one try at each table has earned."""
    lessons: Mapping[str, int] = MappingProxyType({})
    """How many steps of each are done."""


def merged(*parts: JourneyProgress) -> JourneyProgress:
    stars: dict[str, int] = {}
    lessons: dict[str, int] = {}
    for part in parts:
        for best, counts in zip((stars, lessons), part, strict=True):
            best |= {name: count for name, count in counts.items() if count > best.get(name, 0)}
    return JourneyProgress(stars, lessons)


def write_progress(progress: JourneyProgress) -> str:
    fields = {name: dict(sorted(counts.items())) for name, counts in progress._asdict().items()}
    return compact_json({"version": VERSION, **fields})


def read_progress(text: str) -> JourneyProgress:
    data = versioned_json(text, VERSION)
    return JourneyProgress(
        checked_counts(data.get("stars"), MOST_STARS),
        checked_counts(data.get("lessons"), LESSON_STEPS),
    )


def checked_counts(counts: object, most: int) -> dict[str, int]:
    if not isinstance(counts, dict) or len(counts) > _ENTRY_LIMIT:
        raise InputError("damaged")
    for name, count in counts.items():
        is_name = isinstance(name, str) and name.isascii() and len(name) <= _NAME_LIMIT
        if not is_name or type(count) is not int or not 0 < count <= most:
            raise InputError("damaged")
    return counts
