"""A table's events on this device: checking those that come, and signing our own."""

import re
from functools import lru_cache

from twelve_chips.features.friends.protocol.encoding import derive
from twelve_chips.features.friends.protocol.events import Address, Event
from twelve_chips.features.friends.protocol.invitation import Invitation
from twelve_chips.features.friends.protocol.match_logs import LogEntry, MatchLogs
from twelve_chips.features.friends.protocol.page import (
    NONCE_BYTES,
    PAGE_NAME,
    SEAT,
    STATUS,
    Facts,
    LogPage,
    NewerVersion,
    read_page,
    round_of,
    seal,
    unseal,
    write_page,
)
from twelve_chips.network import Transport

CANDIDATE_LIMIT = 16
"""Logs kept while seats are still open to anyone with the link, besides those who have left."""
_VISITOR_LIMIT, _KNOWN_LIMIT = 100, 2000
BACKDATE = 120
"""Each version of a page is a second later than the last, so dates leave room for a burst."""
_OTHER_CLOCK = 300
"""A date this far from today's was made before the clock was set, or our lag was."""
_TAG = rf"([0-9]{{1,6}})/({PAGE_NAME})/([0-9]{{1,6}})"
"""The match, the page, and how often the page has moved to a new address to get a new date."""


@lru_cache(maxsize=64)
def _topic(table: str, game: int, round_index: int | None) -> str:
    return derive("topic", table, game, round_index)[:6].hex()


class EventStore:
    def __init__(self, network: Transport, invitation: Invitation, secret: bytes) -> None:
        self.own = network.crypto.public_key(secret).hex()
        self.game = 0
        """Counts rematches."""
        self.members: list[str] | None = None
        """None while anyone may come."""
        self.lag = BACKDATE
        """Seconds by which our events are dated back."""
        self.unsent: set[str] = set()
        """The tags of our events that have not yet come back from a relay."""
        self.skews: dict[str, int] = {}
        """By author, how far their clock is ahead of ours."""
        self.unreadable: dict[str, bool] = {}
        """Authors of a page that could not be read, and whether it is of a newer version."""
        self.revision = 0
        """Grows with each event that adds something."""
        self.copies: dict[int, Event] = {}
        self._network = network
        self._secret = secret
        self._host = invitation.host
        self._key, self._topic = invitation.key, invitation.topic
        self._match_logs: dict[int, MatchLogs] = {}
        self._known: set[Event] = set()
        self._times: dict[Address, int] = {}
        self.switch_game(0)

    def topic(self, game: int, round_index: int | None = None) -> str:
        """Each round has its own, so that nobody has to fetch those that they have checked."""
        return _topic(self._topic, game, round_index)

    def match_logs(self, game: int) -> MatchLogs:
        return self._match_logs[game]

    @property
    def current(self) -> MatchLogs:
        return self._match_logs[self.game]

    def switch_game(self, game: int) -> None:
        """The match before stays, for whoever has not seen it end; the next shows who is ready."""
        self.game = game
        games = range(max(0, game - 1), game + 2)
        self._match_logs = {each: self._match_logs.get(each, MatchLogs()) for each in games}
        self.copies = {}

    @property
    def events(self) -> list[Event]:
        return [event for match_logs in self._match_logs.values() for event in match_logs.events]

    def last_seen(self, author: str) -> int | None:
        """Seconds since the author's device last wrote."""
        pages = (each.latest.get(author) for each in self._match_logs.values())
        clocks = [page.clock - self.skews.get(author, 0) for page in pages if page]
        return max(0, self._network.time() - clocks[-1]) if clocks else None

    def is_expected(self, author: str) -> bool:
        if self.members:
            return author in self.members
        return author == self._host or author in self.current.logs or self._is_seated(author)

    def _is_seated(self, author: str) -> bool:
        return author in self.current.facts(self._host).values()

    def _has_room(self, match_logs: MatchLogs) -> bool:
        staying = sum("left" not in log.get(SEAT, {}) for log in match_logs.logs.values())
        is_crowded = staying + len(self.unreadable) >= CANDIDATE_LIMIT
        return not (self.members or is_crowded or len(match_logs.logs) >= _VISITOR_LIMIT)

    def knows(self, event: Event) -> bool:
        return event in self._known

    def take(self, event: Event, *, is_live: bool = False, is_trusted: bool = False) -> bool:
        """False unless it is genuine and of this table. One that `is_live` was sent just now."""
        try:
            original = event.original()
        except ValueError:
            return False
        crypto, found = self._network.crypto, re.fullmatch(_TAG, original.tag)
        match_logs = self._match_logs.get(int(found[1])) if found else None
        if not found or match_logs is None:
            return False
        if original.topic != self.topic(int(found[1]), round_of(found[2])):
            return False
        is_expected = all(self.is_expected(each.author) for each in (event, original))
        if not (is_trusted or is_expected or self._has_room(match_logs)):
            return False
        # Opening is quick, and turns away everyone who lacks the invitation.
        packed = unseal(crypto, self._key, original.address, original.content)
        if packed is None:
            return False
        if not is_trusted and not all(each.is_genuine(crypto) for each in {event, original}):
            return False
        self._remember(event)
        try:
            page = read_page(found[2], packed)
        except ValueError as error:
            self.revision += original.author not in self.unreadable
            self.unreadable[original.author] = isinstance(error, NewerVersion)
            return True
        if match_logs.add(LogEntry(found[2], original, page)):
            self.unreadable.pop(original.author, None)
            self.revision += 1
            if is_live and match_logs.latest[original.author] is page:
                self.skews[original.author] = page.clock - self._network.time()
        return True

    def _entry_at(self, tag: str) -> tuple[int, LogEntry] | None:
        game, name, _ = tag.split("/")
        match_logs = self._match_logs.get(int(game)) if game.isdigit() else None
        entry = match_logs.entries.get((self.own, name)) if match_logs else None
        return (int(game), entry) if entry and entry.event.tag == tag else None

    def arrived(self, event: Event) -> None:
        """A relay has passed it on."""
        if event.author == self.own and event.tag in self.unsent:
            found = self._entry_at(event.tag)
            if not found or event.time >= found[1].event.time:
                self.unsent.remove(event.tag)

    def write(self, name: str, facts: Facts, hears: int, checked: int) -> None:
        """A page of this match, whole. Publishing it is the pool's work."""
        self._sign(self.game, name, LogPage(facts, 0, 0, hears, checked))

    def trial(self, time: int) -> Event:
        """An event with nothing in it, to find out why a relay refuses."""
        event = Event(self.own, f"trial/{self._network.random(4).hex()}", "trial", time, "-")
        return event.signed(self._network.crypto, self._secret)

    def redate(self, event: Event) -> None:
        """If it is ours, and has another date than we would give it now."""
        if abs(event.time - self._network.time() + self.lag) <= BACKDATE // 2:
            return
        if event in self.copies.values():
            self.copies = {}
            self.revision += 1
        elif event.author == self.own and (found := self._entry_at(event.tag)):
            game, (name, _, page) = found
            latest = self._match_logs[game].latest[self.own]
            self._sign(game, name, latest._replace(facts=page.facts), moves=True)

    def republish(self, seated: list[str]) -> None:
        """Copies what its author has replaced; and supersedes any event that has replaced ours."""
        for game, match_logs in self._match_logs.items():
            for author, name in sorted(match_logs.withdrawn):
                if author == self.own:
                    facts = match_logs.facts(author, name)
                    self._sign(game, name, match_logs.latest[author]._replace(facts=facts))
        for index, event in enumerate(self.current.evidence(seated)):
            if index not in self.copies or self.copies[index].original() != event:
                tag, time = f"copy/{self.game}/{index}", self._network.time() - self.lag
                time = max(time, self._times.get((self.own, tag), 0) + 1)
                copy = event.as_copy(self.own, tag, self.topic(self.game), time)
                self.copies[index] = copy.signed(self._network.crypto, self._secret)
                self._remember(self.copies[index])

    def _sign(self, game: int, name: str, page: LogPage, *, moves: bool = False) -> None:
        network, match_logs = self._network, self._match_logs[game]
        last, latest = match_logs.entries.get((self.own, name)), match_logs.latest.get(self.own)
        edition = int(last.event.tag.rpartition("/")[2]) if last else 0
        time = network.time() - self.lag
        after = self._times.get(last.event.address, 0) if last else 0
        # A relay would keep the later date, so an earlier one needs a new address.
        if moves or after > time + _OTHER_CLOCK:
            edition, after = edition + 1, 0
        address = self.own, f"{game}/{name}/{edition}"
        page = page._replace(serial=latest.serial + 1 if latest else 1, clock=network.time())
        nonce = network.random(NONCE_BYTES)
        content = seal(network.crypto, self._key, nonce, address, write_page(page))
        event = Event(*address, self.topic(game, round_of(name)), max(time, after + 1), content)
        self._remember(event := event.signed(network.crypto, self._secret))
        match_logs.put(LogEntry(name, event, page))
        match_logs.withdrawn.discard((self.own, name))
        self.unsent.discard(last.event.tag if last else "")
        if name != STATUS:
            self.unsent.add(event.tag)
        self.revision += 1

    def _remember(self, event: Event) -> None:
        if len(self._known) >= _KNOWN_LIMIT:
            self._known.clear()
        self._known.add(event)
        if event.author == self.own:
            self._times[event.address] = max(event.time, self._times.get(event.address, 0))
