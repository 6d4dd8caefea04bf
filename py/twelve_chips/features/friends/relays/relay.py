"""One relay. We write on one connection and read on another, as a friend would.

So an event counts as delivered only when it has come back, whatever the relay has answered.
"""

from collections import deque
from collections.abc import Callable
from math import inf
from typing import Protocol

from twelve_chips.features.friends.protocol.events import (
    KIND,
    Address,
    Event,
    read_event,
    write_event,
)
from twelve_chips.features.friends.relays.conduct import Conduct, RelayVerdict
from twelve_chips.features.friends.relays.connection import Connection
from twelve_chips.network import Transport

CHECKS_A_SECOND = 40
"""Of one author's events from one relay. Checking is slow, and the latest says all."""
_STORAGE_CHECK = 40
"""After the first event, and then after so many, we ask whether it has been kept."""
# In seconds.
ANSWER_TIMEOUT = 8
_RETRY_FIRST, _RETRY_LONGEST, _AFTER_FLOOD = 0.5, 120, 60
_ALREADY_STORED = ("duplicate", "replaced")


class RelayOwner(Protocol):
    own: str

    def is_expected(self, author: str) -> bool: ...
    def knows(self, event: Event) -> bool: ...
    def take(self, event: Event, *, is_live: bool) -> bool:
        """False unless it is genuine and of this table."""

    def arrived(self, event: Event) -> None: ...
    def trial(self, time: int) -> Event: ...


class Relay:
    def __init__(
        self, url: str, network: Transport, owner: RelayOwner, changed: Callable[[], None]
    ) -> None:
        self.url = url
        self.conduct = Conduct(network)
        self.topics: list[str] = []
        """What it is asked for."""
        self.is_ready = False
        """It has answered our query, so `holds` is what it has."""
        self.has_failed = False
        """Since it was last ready."""
        self.is_proven = False
        """It has passed on an event of ours, and kept it too."""
        self.has_carried = False
        self.holds: dict[Address, int] = {}
        self.sending: Event | None = None
        self.sent_at = self._retry_from = -inf
        self.wanted_lag: int | None = None
        """A trial has shown that it takes events that are dated back by this."""
        self._network, self._owner, self._changed = network, owner, changed
        self._reader: Connection | None = None
        self._writer: Connection | None = None
        self._due = -inf
        """When to connect, or to ask again, or to give up on an answer."""
        self._retry: float = _RETRY_FIRST
        self._query_number = self._echoes = 0
        self._asked: list[str] = []
        self._answer: dict[Address, int] | None = None
        """What it has sent so far, while its answer is awaited."""
        self._echoed: Event | None = None
        self._expected: Event | None = None
        """An event that it has passed on, and so should have in the awaited answer."""
        self._trials: list[tuple[int, int | None]] = []
        self._trial: Event | None = None
        self._refused: set[Event] = set()
        self._writes: deque[float] = deque(maxlen=100)
        self._second = 0
        self._counts: dict[str, int] = {}

    @property
    def load(self) -> int:
        """The table's writes here in the last minute: a family's phones share one allowance."""
        while self._writes and self._writes[0] < self._network.ticks() - 60:
            self._writes.popleft()
        return len(self._writes)

    @property
    def is_asking(self) -> bool:
        return self._answer is not None

    @property
    def is_refusing(self) -> bool:
        """It has said no to the event in hand, and trials are finding out why."""
        return self._trial is not None

    def can_take(self, event: Event) -> bool:
        is_free = self.is_ready and not self.sending
        return is_free and self.conduct.takes(event) and event not in self._refused

    def has(self, event: Event) -> bool:
        return self.is_ready and self.holds.get(event.address, 0) >= event.time

    def poll(self) -> None:
        now = self._network.ticks()
        if self.sending and now - self.sent_at > ANSWER_TIMEOUT:
            self._close_writer()
            self.conduct.dropped()
            self.ask()
        if now < self._due:
            return
        if self._reader is None:
            self._reader = Connection(self.url, self._network, self._read, self._lost)
            self.ask()
        elif self._answer is None:
            self.ask()
        else:
            self._lost(False)

    def wake(self, timeout: float) -> None:
        """A socket that was open when the phone slept may be dead, and not say so."""
        self.conduct.pardon()
        if not self.sending:
            self._close_writer()
        if self._reader:
            self._due = min(self._due, self._network.ticks() + timeout)
            self.ask(timeout)
        else:
            self._due, self._retry = -inf, _RETRY_FIRST

    def retry_within(self, seconds: float) -> None:
        if self._reader is None:
            self._due = min(self._due, self._retry_from + seconds)

    def ask(self, timeout: float = ANSWER_TIMEOUT) -> None:
        """Unless an answer is awaited: then again after it, if the topics are no longer those."""
        if self._reader and self._answer is None:
            self._query_number += 1
            self._asked, self._expected = self.topics, self._echoed
            self._answer, self._due = {}, self._network.ticks() + timeout
            self._reader.send("REQ", str(self._query_number), {"kinds": [KIND], "#t": self.topics})
            if self._query_number > 1:
                self._reader.send("CLOSE", str(self._query_number - 1))

    def follow(self, topics: list[str]) -> None:
        self.topics = topics
        if not {*topics} <= {*self._asked}:
            self.ask()

    def send(self, event: Event) -> None:
        self.sending = event
        self._write(event)

    def _write(self, event: Event) -> None:
        self.sent_at = self._network.ticks()
        self._writes.append(self.sent_at)
        if self._writer is None:
            self._writer = Connection(self.url, self._network, self._answered, self._writer_lost)
        self._writer.send("EVENT", write_event(event))

    def close(self) -> None:
        self._close_writer()
        if self._reader:
            self._reader.close()
        self._reader = self._answer = self._echoed = self._expected = None
        self.is_ready = False
        self._query_number = 0

    def _close_writer(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = self.sending = self._trial = None

    def _writer_lost(self, _is_flooded: bool) -> None:
        """Relays close an idle line, and some answer an event that they dislike so."""
        if self.sending:
            self.conduct.dropped()
        self._close_writer()
        self._changed()

    def _lost(self, is_flooded: bool) -> None:
        self.close()
        self.has_failed = True
        self._retry_from = self._network.ticks() + _AFTER_FLOOD * is_flooded
        self._due = self._retry_from + self._retry
        self._retry = min(2 * self._retry, _RETRY_LONGEST)
        self._changed()

    def _answered(self, message: object) -> None:
        match message:
            case ["OK", name, bool(is_taken), *rest] if self.sending:
                event, reason = self._trial or self.sending, str(rest[0]) if rest else ""
                # One relay names no event when it refuses.
                if name not in ("", event.digest.hex()):
                    return
                if reason.startswith(_ALREADY_STORED) and not self._trial:
                    self._ask_soon(0)
                elif is_taken and self._trial:
                    self.wanted_lag = self._trials[0][1]
                    self.conduct.trial_taken(self.sending, self._trial, self.wanted_lag)
                    self.sending = self._trial = None
                elif not is_taken:
                    self._was_refused(self.sending, reason)
                self._changed()

    def _was_refused(self, event: Event, reason: str) -> None:
        if self._trial:
            del self._trials[0]
        elif event.author == self._owner.own:
            self._trials = self.conduct.trials_for(event, reason)
        else:
            # A friend's event cannot be given another date, so there is nothing to find out.
            self._refused.add(event)
            self.sending = None
            return
        if self._trials:
            self._trial = self._owner.trial(self._trials[0][0])
            self._write(self._trial)
        else:
            self.sending = self._trial = None
            self.conduct.refused()

    def _read(self, message: object) -> None:
        query = str(self._query_number)
        match message:
            case ["EVENT", _, data]:
                if not self._take(data):
                    return
            case ["EOSE", name, *_] if name == query and self._answer is not None:
                self._end_answer(self._answer)
            case ["CLOSED", name, *_] if name == query:
                self._retry = max(self._retry, ANSWER_TIMEOUT)
                self._lost(False)
            case _:
                return
        self._changed()

    def _end_answer(self, answer: dict[Address, int]) -> None:
        self.holds, self._answer, self._due = answer, None, inf
        self.is_ready, self.has_failed, self._retry = True, False, _RETRY_FIRST
        self._refused.clear()
        is_cut_short = any(count > CHECKS_A_SECOND for count in self._counts.values())
        if is_cut_short:
            self._ask_soon(2)
        elif self._expected and self._expected.topic in self._asked:
            self.is_proven = self.has(self._expected)
            self.conduct.forgets = not self.is_proven
            if self.conduct.forgets:
                self.conduct.verdict = RelayVerdict.FORGETS
        self.follow(self.topics)

    def _take(self, data: object) -> bool:
        try:
            event = read_event(data)
        except ValueError:
            return False
        is_live = self._answer is None
        if not self._owner.knows(event):
            author = event.author if self._owner.is_expected(event.author) else "stranger"
            if self._count(author) > CHECKS_A_SECOND:
                self._ask_soon(2)
                return False
            if not self._owner.take(event, is_live=is_live):
                return False
        sending = None if self._trial else self.sending
        if sending and sending.address == event.address and event.time >= sending.time:
            self._came_back(sending)
        elif is_live and self.holds.get(event.address, 0) < event.time:
            self._writes.append(self._network.ticks())
        for held in (self.holds, self._answer):
            if held is not None:
                held[event.address] = max(held.get(event.address, 0), event.time)
        self.has_carried = True
        self._owner.arrived(event)
        return True

    def _came_back(self, event: Event) -> None:
        self.sending, self._echoed = None, event
        if event.author == self._owner.own:
            self.conduct.accepted(event)
        self.conduct.carried(self._network.ticks() - self.sent_at)
        if self._echoes % _STORAGE_CHECK == 0:
            self._ask_soon(0)
        self._echoes += 1

    def _ask_soon(self, seconds: float) -> None:
        if self._answer is None:
            self._due = min(self._due, self._network.ticks() + seconds)

    def _count(self, author: str) -> int:
        if (second := int(self._network.ticks())) != self._second:
            self._second, self._counts = second, {}
        self._counts[author] = self._counts.get(author, 0) + 1
        return self._counts[author]
