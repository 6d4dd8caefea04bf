"""One relay's connection: it stays open, listens within limits, and sends one event at a time."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Protocol

from twelve_chips.features.friends.protocol.encoding import shallow_json
from twelve_chips.features.friends.protocol.events import (
    CONTENT_LIMIT,
    Address,
    Event,
    read_event,
    write_event,
)
from twelve_chips.network import Network, Socket
from twelve_chips.records.validation import compact_json

FRAME_LIMIT = CONTENT_LIMIT + 2000
FRAMES_A_SECOND = 500
CHECKS_A_SECOND = 40
"""Of one author's events from one relay. Checking is slow, and the latest says all."""
# In seconds.
ANSWER_TIMEOUT = 8
_POLL_INTERVAL = 25
_RETRY_FIRST, _RETRY_LONGEST = 0.5, 8
_TEMPORARY_REFUSALS = ("rate-limited", "error")
_LONG_BACKOFF = 60
_ALREADY_STORED = ("duplicate", "replaced")


class RelayOwner(Protocol):
    @property
    def query(self) -> dict[str, object]: ...
    def is_expected(self, author: str) -> bool: ...
    def knows(self, event: Event) -> bool: ...
    def take(self, event: Event) -> bool:
        """False unless it is genuine and of this table."""

    def stored(self, event: Event) -> None: ...


class Relay:
    def __init__(
        self, url: str, network: Network, owner: RelayOwner, changed: Callable[[], None]
    ) -> None:
        self.url = url
        self.is_ready = False
        """It has answered our query, so `holds` is what it has."""
        self.has_failed = False
        """Since it was last ready."""
        self.is_proven: bool | None = None
        """Whether it gave back what we wrote, once `prove` has its answer."""
        self.holds: dict[Address, int] = {}
        self.sending: Event | None = None
        self.sent_at = -inf
        self.backoff_until = -inf
        self.refusal = ""
        """How it answered the last event, if not with yes."""
        self.has_limited = False
        self._network = network
        self._owner = owner
        self._changed = changed
        self._socket: Socket | None = None
        self._is_open = False
        self._due = -inf
        """When to connect, or to ask again, or to give up on an answer."""
        self._retry: float = _RETRY_FIRST
        self._backoff = 0
        self._query_number = 0
        self._answer: dict[Address, int] | None = None
        """What it has sent so far, while its answer is awaited."""
        self._proving: Event | None = None
        self._refused: deque[Event] = deque(maxlen=8)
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
    def is_free(self) -> bool:
        return self.is_ready and not self.sending and self._network.ticks() >= self.backoff_until

    def has(self, event: Event) -> bool:
        return self.is_ready and self.holds.get(event.address, 0) >= event.time

    def finds_invalid(self, event: Event) -> bool:
        return event in self._refused

    def poll(self) -> None:
        now = self._network.ticks()
        if self.sending and now - self.sent_at > ANSWER_TIMEOUT:
            self.closed()
        elif now < self._due:
            return
        elif self._socket is None:
            self._due = now + ANSWER_TIMEOUT
            self._socket = self._network.connect(self.url, self)
        elif self._is_open and self._answer is None:
            self.ask()
        else:
            self.closed()

    def wake(self, timeout: float) -> None:
        """A socket that was open when the phone slept may be dead, and not say so."""
        if self._is_open:
            self.ask(timeout)
        elif self._socket is None:
            self._due, self._retry = -inf, _RETRY_FIRST

    def ask(self, timeout: float = ANSWER_TIMEOUT) -> None:
        if self._is_open:
            if self._query_number:
                self._send_frame("CLOSE", str(self._query_number))
            self._query_number += 1
            self._answer, self._due = {}, self._network.ticks() + timeout
            self._send_frame("REQ", str(self._query_number), self._owner.query)

    def send(self, event: Event) -> None:
        self.sending, self.sent_at = event, self._network.ticks()
        self._writes.append(self.sent_at)
        self._send_frame("EVENT", write_event(event))

    def prove(self, event: Event) -> None:
        """Reads the event back: some relays say yes and keep nothing."""
        if self._proving is None and self.is_proven is None:
            self._proving = event
            self._send_frame("REQ", "proof", {"ids": [event.digest.hex()]})

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = self.sending = self._answer = self._proving = None
        self._is_open = self.is_ready = False
        self._query_number = 0
        self._refused.clear()

    def opened(self) -> None:
        self._is_open = True
        self.ask()

    def closed(self, delay: float = 0) -> None:
        self.close()
        self.has_failed = True
        self._due = self._network.ticks() + max(delay, self._retry)
        self._retry = min(2 * self._retry, _RETRY_LONGEST)
        self._changed()

    def heard(self, text: str) -> None:
        if self._count("") > FRAMES_A_SECOND:
            self.closed(_LONG_BACKOFF)
        elif len(text) <= FRAME_LIMIT:
            message = None
            with suppress(ValueError):
                message = shallow_json(text)
            self._handle_message(message)

    def _handle_message(self, message: object) -> None:
        query = str(self._query_number)
        match message:
            case ["EVENT", name, data]:
                self._handle_event(data, is_proof=name == "proof")
                return
            case ["OK", name, bool(is_stored), *rest] if self.sending:
                # One relay names no event when it refuses.
                if name in ("", self.sending.digest.hex()):
                    reason = str(rest[0]).partition(":")[0] if rest else ""
                    self._answered(self.sending, "" if is_stored else reason or "error")
            case ["EOSE" | "CLOSED", "proof", *_] if self._proving:
                self.is_proven, self._proving = bool(self.is_proven), None
                self._send_frame("CLOSE", "proof")
            case ["EOSE", name, *_] if name == query and self._answer is not None:
                self.holds, self._answer = self._answer, None
                self.is_ready, self.has_failed, self._retry = True, False, _RETRY_FIRST
                self._due = self._network.ticks() + _POLL_INTERVAL
                if self._is_flooded:
                    self._ask_soon()
            case ["CLOSED", name, *_] if name == query:
                self.closed(_RETRY_LONGEST)
            case _:
                return
        self._changed()

    def _handle_event(self, data: object, *, is_proof: bool) -> None:
        try:
            event = read_event(data)
        except ValueError:
            return
        if is_proof:
            self.is_proven = self.is_proven or event == self._proving or None
            return
        if not self._owner.knows(event):
            author = event.author if self._owner.is_expected(event.author) else "stranger"
            if self._count(author) > CHECKS_A_SECOND:
                self._ask_soon()
                return
            if not self._owner.take(event):
                return
        is_news = self.holds.get(event.address, 0) < event.time
        if is_news and self._answer is None and event != self.sending:
            self._writes.append(self._network.ticks())
        self._hold(event)
        self._changed()

    def _answered(self, event: Event, refusal: str) -> None:
        self.sending = None
        if not refusal or refusal in _ALREADY_STORED:
            self.refusal, self._backoff = "", 0
            self._hold(event)
        else:
            self.refusal = refusal
            self.has_limited |= refusal == "rate-limited"
            if refusal == "invalid":
                self._refused.append(event)
                return
            longer = min(max(1, 2 * self._backoff), _RETRY_LONGEST)
            self._backoff = longer if refusal in _TEMPORARY_REFUSALS else _LONG_BACKOFF
            self.backoff_until = self._network.ticks() + self._backoff

    def _hold(self, event: Event) -> None:
        for held in (self.holds, self._answer):
            if held is not None:
                held[event.address] = max(held.get(event.address, 0), event.time)
        self._owner.stored(event)

    @property
    def _is_flooded(self) -> bool:
        return any(count > CHECKS_A_SECOND for name, count in self._counts.items() if name)

    def _ask_soon(self) -> None:
        """For the latest of what was dropped."""
        if self._answer is None:
            self._due = min(self._due, self._network.ticks() + 2)

    def _count(self, name: str) -> int:
        if (second := int(self._network.ticks())) != self._second:
            self._second, self._counts = second, {}
        self._counts[name] = self._counts.get(name, 0) + 1
        return self._counts[name]

    def _send_frame(self, *message: object) -> None:
        if self._socket:
            self._socket.send(compact_json(message))
