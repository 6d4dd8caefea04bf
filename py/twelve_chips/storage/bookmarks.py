"""The screens that are open in this tab, so that a reload brings them back."""

from typing import NamedTuple

from twelve_chips.platform import Platform
from twelve_chips.records.validation import InputError, compact_json, versioned_json
from twelve_chips.storage.store import Store

VERSION = 1


class Bookmark(NamedTuple):
    kind: str
    text: str
    is_landing: bool


def _read(text: str) -> tuple[object, list[Bookmark]]:
    data = versioned_json(text, VERSION)
    try:
        marks = [Bookmark(str(kind), str(at), bool(lands)) for kind, at, lands in data["screens"]]
    except (KeyError, TypeError, ValueError):
        raise InputError("damaged") from None
    return data.get("over"), marks


class Bookmarks:
    """`over` names what lies under the screens: a tab may go Back to another match or link."""

    def __init__(self, platform: Platform) -> None:
        self._store = Store(platform.tab_storage, lambda _: None)
        self._key = f"embed[{platform.scope}]:screens" if platform.scope else "screens"
        self._kept: tuple[str, list[Bookmark]] | None = None

    def left(self, over: str) -> list[Bookmark]:
        under, marks = self._store.load(self._key, _read) or (over, [])
        return marks if under == over else []

    def keep(self, over: str, marks: list[Bookmark]) -> None:
        if (over, marks) != self._kept:
            self._kept = over, marks
            data = {"version": VERSION, "over": over, "screens": marks}
            self._store.write(self._key, compact_json(data) if marks else None)
