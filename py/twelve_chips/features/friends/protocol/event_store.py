"""A table's events on this device: checking those that come, and signing our own."""

from twelve_chips.features.friends.protocol.events import KIND, Address, Event
from twelve_chips.features.friends.protocol.invitation import Invitation
from twelve_chips.features.friends.protocol.log import (
    NONCE_BYTES,
    Log,
    NewerVersion,
    read_log,
    seal,
    unseal,
)
from twelve_chips.features.friends.protocol.match_logs import LogEntry, MatchLogs
from twelve_chips.network import Network

CANDIDATE_LIMIT = 16
"""Logs kept while seats are still open to anyone with the link."""
# Seconds by which our events are dated back; the next is tried when no relay accepts the date.
# Each event must be a second later than the last, so the first leaves room for a burst.
BACKDATES = (600, 7200, 93600, 20, -7200, -93600)


class EventStore:
    def __init__(self, network: Network, invitation: Invitation, secret: bytes) -> None:
        self.own = network.crypto.public_key(secret).hex()
        self.game = 0
        """Counts rematches."""
        self.members: list[str] | None = None
        """None while anyone may come."""
        self.seated: list[str] = []
        self.lag = 0
        self.accepted: dict[str, int] = {}
        """By tag, the date of the latest event of ours that a relay has taken."""
        self.unreadable: dict[str, bool] = {}
        """Authors of a log that could not be read, and whether it is of a newer version."""
        self.revision = 0
        """Grows with each event that adds something."""
        self.copies: dict[str, Event] = {}
        self._network = network
        self._secret = secret
        self._host = invitation.host
        self._key, self._topic = invitation.key, invitation.topic
        self._match_logs: dict[str, MatchLogs] = {}
        self._copy_tags = [f"{self._topic}.a", f"{self._topic}.b"]
        self._latest: dict[Address, Event] = {}
        self.switch_game(0)

    def tag(self, game: int) -> str:
        return f"{self._topic}.{game}"

    def match_logs(self, game: int) -> MatchLogs:
        return self._match_logs[self.tag(game)]

    def switch_game(self, game: int) -> None:
        """The match before stays, for whoever has not seen it end; the next shows who is ready."""
        self.game = game
        tags = map(self.tag, range(max(0, game - 1), game + 2))
        self._match_logs = {tag: self._match_logs.get(tag, MatchLogs()) for tag in tags}
        self.accepted = {tag: at for tag, at in self.accepted.items() if tag in self._tags}

    @property
    def _tags(self) -> list[str]:
        return [*self._match_logs, *self._copy_tags]

    @property
    def events(self) -> list[Event]:
        return [event for match_logs in self._match_logs.values() for event in match_logs.events]

    @property
    def query(self) -> dict[str, object]:
        query: dict[str, object] = {"kinds": [KIND], "#d": self._tags}
        return query | {"authors": self.members} if self.members else query

    def is_expected(self, author: str) -> bool:
        return author in (
            self.members or (self._host, *self.seated, *self.match_logs(self.game).entries)
        )

    def knows(self, event: Event) -> bool:
        return self._latest.get(event.address) == event

    def take(self, event: Event, *, is_trusted: bool = False) -> bool:
        """False unless it is genuine and of this table."""
        try:
            original = event.original()
        except ValueError:
            return False
        crypto, match_logs = self._network.crypto, self._match_logs.get(original.tag)
        if match_logs is None or (event.copied and event.tag not in self._copy_tags):
            return False
        has_room = (
            not self.members and len(match_logs.entries) + len(self.unreadable) < CANDIDATE_LIMIT
        )
        if not (
            is_trusted
            or has_room
            or all(self.is_expected(each.author) for each in (event, original))
        ):
            return False
        # Opening is quick, and turns away everyone who lacks the invitation.
        packed = unseal(crypto, self._key, original)
        if packed is None:
            return False
        if not is_trusted and not all(each.is_genuine(crypto) for each in {event, original}):
            return False
        self._remember(event)
        try:
            entry = LogEntry(original, read_log(packed))
        except ValueError as error:
            self.revision += original.author not in self.unreadable
            self.unreadable[original.author] = isinstance(error, NewerVersion)
            return True
        if match_logs.add(entry):
            self.unreadable.pop(original.author, None)
            self.revision += 1
        return True

    def stored(self, event: Event) -> None:
        if event.author == self.own and event.tag in self._tags:
            self.accepted[event.tag] = max(self.accepted.get(event.tag, 0), event.time)

    def own_entry(self, game: int) -> LogEntry | None:
        return self.match_logs(game).entries.get(self.own)

    def write(self, log: Log) -> None:
        """Into this match's logs. Publishing it is the pool's work."""
        last = self.own_entry(self.game)
        self._sign(self.tag(self.game), log, last.event.time if last else 0)

    def redate(self, event: Event) -> None:
        """No relay takes this event of ours, most likely because our clock is wrong."""
        if event in self.copies.values():
            self.lag = (self.lag + 1) % len(BACKDATES)
            del self.copies[event.tag]
            self.revision += 1
        elif event in self.events:
            self.lag = (self.lag + 1) % len(BACKDATES)
            self._sign(event.tag, self._match_logs[event.tag].entries[self.own].log, 0)

    def republish(self) -> None:
        """Copies what its author has replaced; and supersedes any event that has replaced ours."""
        for tag, match_logs in self._match_logs.items():
            if self.own in match_logs.withdrawn:
                self._sign(tag, match_logs.entries[self.own].log, self._latest[self.own, tag].time)
        evidence = self.match_logs(self.game).evidence(self.seated)
        for tag, event in zip(self._copy_tags, evidence, strict=False):
            last = self.copies.get(tag)
            if last is None or last.original() != event:
                copy = event.as_copy(self.own, tag, self._date(tag, last.time if last else 0))
                self.copies[tag] = copy.signed(self._network.crypto, self._secret)

    def _date(self, tag: str, after: int) -> int:
        floor = max(after, self.accepted.get(tag, 0))
        return max(floor + 1, self._network.time() - BACKDATES[self.lag])

    def _sign(self, tag: str, log: Log, after: int) -> None:
        crypto, nonce = self._network.crypto, self._network.random(NONCE_BYTES)
        content = seal(crypto, self._key, nonce, self.own, tag, log)
        event = Event(self.own, tag, self._date(tag, after), content)
        self._latest[event.address] = event = event.signed(crypto, self._secret)
        self._match_logs[tag].entries[self.own] = LogEntry(event, log)
        self._match_logs[tag].withdrawn.discard(self.own)
        self.revision += 1

    def _remember(self, event: Event) -> None:
        latest = self._latest.get(event.address)
        is_member = self.is_expected(event.author) or not event.copied
        if is_member and (latest is None or event.time >= latest.time):
            self._latest[event.address] = event
