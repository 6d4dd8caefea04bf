"""Finished matches. Each has a key of its own, so tabs and imports add and never overwrite."""

from datetime import date
from typing import NamedTuple

from twelve_chips.app.formats.backup import Entry, read_entry, write_entry
from twelve_chips.app.formats.checks import PLAYERS, is_date
from twelve_chips.app.store import Store, fingerprint
from twelve_chips.engine.match import match_winners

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


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    assisted: int = 0


def own_victory(entry: Entry) -> bool | None:
    """None unless one person played against bots."""
    people = entry.heading.people
    return people[0] in match_winners(entry.tokens) if len(people) == 1 else None


def count_in(tallies: dict[tuple[str, str], Tally], entry: Entry) -> None:
    """Results against bots, by the strongest bot's level, the table size and the scoring."""
    if (has_won := own_victory(entry)) is None:
        return
    rules, heading = entry.heading.rules, entry.heading
    level = max((seat.player for seat in heading.seats), key=PLAYERS.index)
    groups = ("level", level), ("players", str(rules.players)), ("scoring", rules.scoring)
    for group in (("all", ""), *groups):
        played, won, assisted = tallies.get(group, Tally())
        tallies[group] = Tally(played + 1, won + has_won, assisted + heading.assisted)
