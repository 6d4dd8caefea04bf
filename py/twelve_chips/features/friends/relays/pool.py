"""A table's relays together: finding those that work, and getting each event delivered."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from twelve_chips.features.friends.protocol.event_store import BACKDATES, EventStore
from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.features.friends.relays import distribution
from twelve_chips.features.friends.relays.relay import Relay
from twelve_chips.network import Network

RELAYS_KEPT = 6
# In seconds.
_TICK = 0.5
_PROBE_TIMEOUT, _PROBE_GRACE = 12, 3
_WAKE_TIMEOUT = 3
_SLOW_REDATING = 30
_LINGER = 10


class Outbox(NamedTuple):
    own: list[Event]
    others: list[Event]
    """Passed on to relays that lack them, for their authors may be asleep."""
    listeners: list[int]


class Pool:
    def __init__(
        self,
        network: Network,
        urls: tuple[str, ...],
        event_store: EventStore,
        changed: Callable[[], None],
    ) -> None:
        """Nothing is contacted until `start`."""
        self.relays = [Relay(url, network, event_store, self._relay_changed) for url in urls]
        self.outbox = Outbox([], [], [])
        self.is_probing = False
        self.is_closed = False
        self._network = network
        self._event_store = event_store
        self._changed = changed
        self._query = event_store.query
        self._last_change = network.ticks()
        self._held_until = self._redate_at = -inf
        self._probe_ends = self._closes_at = inf
        self._redatings = 0
        self.is_hidden = False

    @property
    def is_connected(self) -> bool:
        return any(relay.is_ready for relay in self.relays)

    @property
    def is_unreachable(self) -> bool:
        return all(relay.has_failed for relay in self.relays)

    @property
    def hears(self) -> int:
        if self.is_probing:
            return 0
        return sum(1 << index for index, relay in enumerate(self.relays) if not relay.has_failed)

    @property
    def is_delivered(self) -> bool:
        """Some relay has our latest; with none in reach, some relay had it."""
        if self.is_connected:
            return all(any(relay.has(each) for relay in self.relays) for each in self.outbox.own)
        return all(
            self._event_store.accepted.get(each.tag, 0) >= each.time for each in self.outbox.own
        )

    def start(self, *, probes: bool = False) -> None:
        """To probe is to write to every relay and read back, and keep only those that work."""
        self.is_probing = probes
        self._probe_ends = self._network.ticks() + _PROBE_TIMEOUT
        self._network.watch(self._page_changed)
        self._tick()

    def post(self, outbox: Outbox, wait: float = 0) -> None:
        """`wait` is how many seconds it may be held, for more to be merged into it."""
        now = self._network.ticks()
        if outbox[:2] != self.outbox[:2]:
            self._last_change = now
        if outbox.own != self.outbox.own or not wait:
            is_held = self._held_until > now
            self._held_until = min(self._held_until, now + wait) if is_held else now + wait
            if wait:
                self._network.later(round(wait * 1000) + 1, self._send)
        self.outbox = outbox
        if self._query != self._event_store.query:
            self._query = self._event_store.query
            for relay in self.relays:
                relay.ask()
        self._send()

    def close(self) -> None:
        """What is still undelivered gets a few seconds more."""
        self._closes_at = self._network.ticks() + _LINGER
        self._held_until = -inf
        self._send()

    def _tick(self) -> None:
        if not self.is_closed:
            for relay in self.relays:
                relay.poll()
            self._relay_changed()
            self._network.later(round(_TICK * 1000), self._tick)

    def _relay_changed(self) -> None:
        self._send()
        self._changed()

    def _page_changed(self, is_back: bool) -> None:
        self.is_hidden = not is_back
        if is_back and not self.is_closed:
            for relay in self.relays:
                relay.wake(_WAKE_TIMEOUT)
                relay.poll()
        self._held_until = -inf
        self._send()

    def _send(self) -> None:
        now, (own, others, listeners) = self._network.ticks(), self.outbox
        if self.is_closed or now < self._held_until:
            return
        if self.is_probing:
            self._probe(own, now)
        else:
            for event in own:
                distribution.send_own(event, self.relays, listeners, now)
                if self.is_hidden or self._closes_at < inf:
                    distribution.send_another(event, self.relays, now)
            distribution.backfill(own, others, self.relays, now - self._last_change, now)
        self._redate_if_refused(own, now)
        if self._closes_at < inf:
            is_through = self.is_delivered and not any(relay.sending for relay in self.relays)
            if is_through or self.is_probing or now > self._closes_at:
                self._keep_only([])

    def _probe(self, own: list[Event], now: float) -> None:
        for event in own:
            for relay in self.relays:
                if relay.has(event):
                    relay.prove(event)
                elif relay.is_free and not relay.finds_invalid(event):
                    relay.send(event)
        proven = [relay for relay in self.relays if relay.is_proven]
        if proven:
            self._probe_ends = min(self._probe_ends, now + _PROBE_GRACE)
        passing = ("",) if proven else ("", "invalid", "rate-limited")
        is_undecided = any(
            relay.is_proven is None and not relay.has_failed and relay.refusal in passing
            for relay in self.relays
        )
        if len(proven) >= RELAYS_KEPT or not is_undecided or now >= self._probe_ends:
            self.is_probing = False
            self._keep_only(proven[:RELAYS_KEPT])

    def _keep_only(self, relays: list[Relay]) -> None:
        for relay in self.relays:
            if relay not in relays:
                relay.close()
        self.relays, self.is_closed = relays, not relays

    def _redate_if_refused(self, own: list[Event], now: float) -> None:
        for event in own:
            is_refused = any(relay.finds_invalid(event) for relay in self.relays) and not any(
                relay.has(event) or relay.sending == event for relay in self.relays
            )
            if is_refused and now >= self._redate_at:
                self._redatings += 1
                self._redate_at = now + (0 if self._redatings % len(BACKDATES) else _SLOW_REDATING)
                self._event_store.redate(event)
                return
