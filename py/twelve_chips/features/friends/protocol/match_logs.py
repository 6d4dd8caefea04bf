"""The fullest version of each page in one match, and proof of any fork: two that contradict."""

from typing import NamedTuple

from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.features.friends.protocol.page import SEAT, STATUS, Facts, Log, LogPage, extends


class LogEntry(NamedTuple):
    name: str
    event: Event
    page: LogPage


def _rank(page: LogPage) -> tuple[int, str, int]:
    """Of two status pages, the one that gives the seat to a device later stands."""
    turn, _, device = page.facts.get("device", "0").partition(" ")
    return int(turn), device, page.serial


class MatchLogs:
    def __init__(self) -> None:
        self.entries: dict[tuple[str, str], LogEntry] = {}
        """By author and page."""
        self.logs: dict[str, Log] = {}
        """By author, in the order of their first coming."""
        self.latest: dict[str, LogPage] = {}
        self.forks: dict[str, LogEntry] = {}
        """By author, a page that cannot be true if the one in `entries` is."""
        self.withdrawn: set[tuple[str, str]] = set()
        """Pages whose authors have put a shorter version in their place."""

    def facts(self, author: str, name: str = SEAT) -> Facts:
        return self.logs.get(author, {}).get(name, {})

    @property
    def present(self) -> list[str]:
        """Who has come and not left."""
        return [key for key, log in self.logs.items() if SEAT in log and "left" not in log[SEAT]]

    @property
    def events(self) -> list[Event]:
        return [entry.event for entry in (*self.entries.values(), *self.forks.values())]

    def evidence(self, seated: list[str]) -> list[Event]:
        """What the other players may never see, unless we publish a copy."""
        if forked := next((author for author in seated if author in self.forks), None):
            return [self.entries[forked, self.forks[forked].name].event, self.forks[forked].event]
        return [self.entries[key].event for key in sorted(self.withdrawn) if key[0] in seated][:2]

    def put(self, entry: LogEntry) -> None:
        author = entry.event.author
        self.entries[author, entry.name] = entry
        self.logs.setdefault(author, {})[entry.name] = entry.page.facts
        if author not in self.latest or entry.page.serial >= self.latest[author].serial:
            self.latest[author] = entry.page

    def add(self, entry: LogEntry) -> bool:
        """In any order, any number of times. False if there is nothing new in it."""
        key, facts = (entry.event.author, entry.name), entry.page.facts
        known = self.entries.get(key)
        if known is None:
            self.put(entry)
            return True
        is_in_its_place = (
            entry.event.tag == known.event.tag and entry.event.time >= known.event.time
        )
        if entry.name == STATUS or facts == known.page.facts:
            if _rank(entry.page) <= _rank(known.page):
                return False
            self.put(entry)
            self.withdrawn.discard(key)
        elif key[0] in self.forks:
            return False
        elif extends(facts, known.page.facts):
            self.put(entry)
            self.withdrawn.discard(key)
        elif not extends(known.page.facts, facts):
            self.forks[key[0]] = entry
        elif is_in_its_place and key not in self.withdrawn:
            self.withdrawn.add(key)
        else:
            return False
        return True
