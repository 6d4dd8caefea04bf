"""Each player's longest log in one match, and proof of any fork: two logs that contradict."""

from typing import NamedTuple

from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.features.friends.protocol.log import Facts, Log, reach


class LogEntry(NamedTuple):
    event: Event
    log: Log


def _extends(later: Facts, earlier: Facts) -> bool:
    """A seat given to a bot from a step that the host had already passed would undo moves."""
    added = (text for key, text in later.items() if key.startswith("bot.") and key not in earlier)
    return earlier.items() <= later.items() and all(
        int(text.split()[0]) > reach(earlier) for text in added
    )


class MatchLogs:
    def __init__(self) -> None:
        self.entries: dict[str, LogEntry] = {}
        """By author, in the order of their first coming."""
        self.forks: dict[str, LogEntry] = {}
        """By author, a log that cannot be true if the one in `entries` is."""
        self.withdrawn: set[str] = set()
        """Authors who have put a shorter log in the place of the one in `entries`."""

    @property
    def facts(self) -> dict[str, Facts]:
        return {author: entry.log.facts for author, entry in self.entries.items()}

    @property
    def events(self) -> list[Event]:
        return [entry.event for entry in (*self.entries.values(), *self.forks.values())]

    def evidence(self, seated: list[str]) -> list[Event]:
        """What the other players may never see, unless we publish a copy."""
        if forked := next((author for author in seated if author in self.forks), None):
            return [self.entries[forked].event, self.forks[forked].event]
        return [self.entries[author].event for author in seated if author in self.withdrawn][:2]

    def add(self, entry: LogEntry) -> bool:
        """In any order, any number of times. False if there is nothing new in it."""
        author, facts = entry.event.author, entry.log.facts
        known = self.entries.get(author)
        is_later = known is None or entry.event.time > known.event.time
        if author in self.forks or (known and facts == known.log.facts and not is_later):
            return False
        if known is None or _extends(facts, known.log.facts):
            self.entries[author] = entry
            if is_later:
                self.withdrawn.discard(author)
        elif not _extends(known.log.facts, facts):
            self.forks[author] = entry
        elif is_later and author not in self.withdrawn:
            self.withdrawn.add(author)
        else:
            return False
        return True
