"""A table's relays together: finding those that work, and getting each event delivered."""

from collections.abc import Callable
from enum import StrEnum
from math import inf

from twelve_chips.features.friends.protocol.event_store import EventStore
from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.features.friends.relays.conduct import RelayVerdict
from twelve_chips.features.friends.relays.distribution import (
    LEAST_PATIENCE,
    Distribution,
    Outbox,
)
from twelve_chips.features.friends.relays.relay import Relay
from twelve_chips.network import Transport

RELAYS_CHOSEN = 6
# In seconds.
_TICK = 1
_PROBE_TIMEOUT, _PROBE_GRACE = 12, 1
_WAKE_TIMEOUT = 3
_FRESH = 10
_FIRST_POLL, _LAST_POLL = 15, 120
_RETRY_IF_CUT_OFF = 15
_KEEP_LAG = 60
_LINGER = 3


class Condition(StrEnum):
    CONNECTING = "connecting"
    SENT = "sent"
    SENDING = "sending"
    REFUSED = "refused"
    OFFLINE = "offline"
    UNSENT = "unsent"
    """Offline, with something still to send."""


class Pool:
    def __init__(self, network: Transport, store: EventStore, changed: Callable[[], None]) -> None:
        """Nothing is contacted until `start`."""
        self.relays: list[Relay] = []
        self.chosen = 0
        """How many of them are in the invitation. The rest are spares."""
        self.outbox = Outbox([], [], [], [], [])
        self.is_probing = self.is_closed = self.is_hidden = False
        self._network, self._store, self._changed = network, store, changed
        self._is_started = self._is_timer_set = False
        self._fresh: dict[Event, float] = {}
        """Our events, by when they were written."""
        self._last_change = self._woken_at = self._polled_at = network.ticks()
        self._held_until = self._lag_set_at = -inf
        self._probe_ends = self._closes_at = inf

    def add(self, chosen: tuple[str, ...], spares: tuple[str, ...]) -> None:
        self.chosen += len(chosen)
        for url in chosen + spares:
            if url not in self.urls:
                self.relays.append(Relay(url, self._network, self._store, self._relay_changed))
                self.relays[-1].topics = self.outbox.topics
                if self._is_started and not self.is_closed:
                    self.relays[-1].poll()

    @property
    def urls(self) -> tuple[str, ...]:
        return tuple(relay.url for relay in self.relays)

    @property
    def is_connected(self) -> bool:
        return any(relay.is_ready for relay in self.relays)

    @property
    def is_caught_up(self) -> bool:
        """Since the page woke, every relay has told what it has, or has had its time."""
        if self._network.ticks() - self._woken_at >= _WAKE_TIMEOUT:
            return self.is_connected
        answered = (
            each.has_failed or (each.is_ready and not each.is_asking) for each in self.relays
        )
        if self.is_connected and all(answered):
            self._woken_at = -inf
            return True
        return False

    @property
    def hears(self) -> int:
        if self.is_probing:
            return 0
        return sum(1 << index for index, relay in enumerate(self.relays) if not relay.has_failed)

    @property
    def is_delivered(self) -> bool:
        """All that we have written has come back from some relay."""
        return not self._store.unsent

    @property
    def quiet(self) -> float:
        """Seconds since anything new was heard or said."""
        return self._network.ticks() - self._last_change

    @property
    def condition(self) -> Condition:
        if all(relay.has_failed for relay in self.relays):
            return Condition.OFFLINE if self.is_delivered else Condition.UNSENT
        if not self.is_connected:
            return Condition.CONNECTING
        if self.is_delivered:
            return Condition.SENT
        verdicts = {relay.conduct.verdict for relay in self.relays if relay.is_ready}
        is_refused = verdicts <= {RelayVerdict.RATE, RelayVerdict.BAN, RelayVerdict.SIZE}
        return Condition.REFUSED if is_refused else Condition.SENDING

    def start(self) -> None:
        """If it `is_probing`, it writes to every relay, and chooses among those that work."""
        self._closes_at = inf
        if not self._is_started:
            self._is_started = True
            self._woken_at = self._network.ticks()
            self._probe_ends = self._woken_at + _PROBE_TIMEOUT
            self._tick()

    def post(self, outbox: Outbox, wait: float = 0) -> None:
        """`wait` is how many seconds it may be held, for more to be merged into it."""
        now = self._network.ticks()
        if outbox[:2] != self.outbox[:2]:
            self._last_change = self._polled_at = now
        if outbox.own != self.outbox.own or not wait:
            is_held = self._held_until > now
            self._held_until = min(self._held_until, now + wait) if is_held else now + wait
            if wait:
                self._network.later(round(wait * 1000) + 1, self._send)
        known = {*self.outbox.own, *self.outbox.presence}
        self._fresh = {
            event: self._fresh.get(event, now)
            for event in outbox.own + outbox.presence
            if event in self._fresh or (event not in known and self.is_connected)
        }
        self.outbox = outbox
        for relay in self.relays:
            relay.follow(outbox.topics)
        self._send()

    def close(self) -> None:
        """Once all is delivered, however long that takes."""
        self._closes_at = self._network.ticks() + _LINGER
        self._held_until = -inf
        self._send()

    def page_changed(self, is_back: bool) -> None:
        """It has been hidden; or it, or the network, is back."""
        self.is_hidden = not is_back
        if is_back and self._is_started and not self.is_closed:
            self._woken_at = self._network.ticks()
            for relay in self.relays:
                relay.wake(_WAKE_TIMEOUT)
                relay.poll()
        self._held_until = -inf
        self._send()

    def _tick(self) -> None:
        if self.is_closed:
            return
        now = self._network.ticks()
        # A line that has died in silence looks like a friend who is thinking.
        is_poll_due = now - self._polled_at >= min(max(_FIRST_POLL, self.quiet / 2), _LAST_POLL)
        self._polled_at = now if is_poll_due else self._polled_at
        is_cut_off = not self.is_connected or not self.is_delivered or self.quiet > _FIRST_POLL
        for relay in self.relays:
            if is_poll_due:
                relay.ask()
            if is_cut_off and (relay.has_carried or not self.is_connected):
                relay.retry_within(max(_RETRY_IF_CUT_OFF, self.quiet / 8))
            relay.poll()
        self._send()
        self._changed()
        self._network.later(_TICK * 1000, self._tick)

    def _relay_changed(self) -> None:
        # What we have to say in answer goes first.
        self._changed()
        self._send()

    def _send(self) -> None:
        now, outbox = self._network.ticks(), self.outbox
        if self.is_closed or not self._is_started or now < self._held_until:
            return
        self._follow_clock(now)
        if self.is_probing:
            self._probe(now)
            return
        self._fresh = {event: at for event, at in self._fresh.items() if now - at < _FRESH}
        is_closing, unsent = self._closes_at < inf, self._store.unsent
        own = outbox.own + outbox.presence
        urgent = [each for each in own if each.tag in unsent or each in self._fresh]
        distribution = Distribution(self.relays, self.chosen, now)
        for event in urgent:
            distribution.deliver(event, outbox.listeners)
        for event in urgent if self.is_hidden or is_closing else ():
            distribution.send_second_copy(event)
        if self.is_caught_up:
            distribution.backfill(outbox, self.quiet)
        is_sending = any(relay.sending for relay in self.relays)
        if is_closing and self.is_delivered and (not is_sending or now > self._closes_at):
            self.shut()
        elif unsent and is_sending and not self._is_timer_set:
            self._is_timer_set = True
            self._network.later(round(LEAST_PATIENCE * 500) + 1, self._send_overdue)

    def _send_overdue(self) -> None:
        self._is_timer_set = False
        self._send()

    def _follow_clock(self, now: float) -> None:
        for relay in self.relays:
            if relay.wanted_lag is not None:
                if relay.wanted_lag != self._store.lag and now - self._lag_set_at >= _KEEP_LAG:
                    self._store.lag, self._lag_set_at = relay.wanted_lag, now
                relay.wanted_lag = None
                for event in self.outbox.own + self.outbox.presence:
                    if self.is_probing or not relay.has(event):
                        self._store.redate(event)
                self._changed()

    def _probe(self, now: float) -> None:
        if not self.outbox.own:
            return
        event = self.outbox.own[0]
        hopeful = [
            relay
            for relay in self.relays
            if not (relay.is_proven or relay.has_failed)
            and relay.conduct.verdict in (RelayVerdict.GOOD, RelayVerdict.CLOCK)
        ]
        for relay in hopeful:
            if relay.has(event):
                relay.ask()
            elif relay.can_take(event):
                relay.send(event)
        proven = [relay for relay in self.relays if relay.is_proven]
        if proven:
            self._probe_ends = min(self._probe_ends, now + _PROBE_GRACE)
        if self._closes_at < inf or (not proven and (not hopeful or now >= self._probe_ends)):
            self.is_probing = False
            self.shut()
        elif len(proven) >= RELAYS_CHOSEN or not hopeful or now >= self._probe_ends:
            self.is_probing, self.chosen = False, min(len(proven), RELAYS_CHOSEN)
            self.relays.sort(key=lambda relay: (not relay.is_proven, relay not in hopeful))
            self._changed()

    def shut(self) -> None:
        self.is_closed = True
        for relay in self.relays:
            relay.close()
        self._changed()
