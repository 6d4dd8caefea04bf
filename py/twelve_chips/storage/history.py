"""Finished matches. Each has a key of its own, so tabs and imports add and never overwrite."""

from datetime import date

from twelve_chips.formats.backup import Entry, read_entry, write_entry
from twelve_chips.formats.reading import is_date
from twelve_chips.storage.store import Store, fingerprint

_PREFIX = "history:"


def _key_of(entry: Entry) -> str:
    # The day's date is in the key so that the streak is counted without reading any entry.
    return f"{_PREFIX}{entry.started}/{fingerprint(entry.code)}/{entry.heading.daily}"


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def keys(self) -> list[str]:
        """The latest first."""
        return self._store.keys(_PREFIX)[::-1]

    def entry(self, key: str) -> Entry | None:
        return self._store.load(key, read_entry)

    def has(self, entry: Entry) -> bool:
        """In storage itself: a copy in memory is lost with the page."""
        key = _key_of(entry)
        return self.entry(key) is not None and self._store.is_saved(key)

    def add(self, entry: Entry) -> bool:
        """False if storage refused it."""
        return self.has(entry) or self._store.write(_key_of(entry), write_entry(entry))

    def streak(self, today: str) -> int:
        """Days in a row with the deal of the day played out; today's may be still to come."""
        dates = {key.rpartition("/")[2] for key in self.keys()}
        days = {date.fromisoformat(day).toordinal() for day in dates if is_date(day)}
        last = date.fromisoformat(today).toordinal()
        last -= last not in days
        length = 0
        while last - length in days:
            length += 1
        return length
