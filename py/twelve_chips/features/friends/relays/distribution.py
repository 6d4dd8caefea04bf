"""Which relay gets which event.

Everyone listens on every relay, so a move needs only one: the best that is free. Further copies
are made when the table is quiet, and only where there are writes to spare.
"""

from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.features.friends.relays.relay import Relay

# In seconds.
LEAST_PATIENCE, _MOST_PATIENCE = 0.5, 2.0
QUIET_LOST, _QUIET_SECOND_COPY, _QUIET_EVERYWHERE = 4, 10, 60
_SPARE_BELOW = 3
"""Writes a minute. A strict relay allows six."""


class Outbox(NamedTuple):
    own: list[Event]
    others: list[Event]
    """Passed on if the relays lack them, for their authors may be asleep."""
    listeners: list[int]
    """Each other player's `hears`."""
    topics: list[str]
    presence: list[Event]
    """Our status page, which is no news of the match, and which nobody waits for."""


class Distribution:
    def __init__(self, relays: Sequence[Relay], chosen: int, now: float) -> None:
        """The first relays are the `chosen`, and the rest are spares, in their order."""
        self._relays, self._chosen, self._now = relays, chosen, now

    def _rank(self, relay: Relay) -> tuple[object, ...]:
        conduct, place = relay.conduct, self._relays.index(relay)
        spare = 0 if place < self._chosen or relay.has_carried else place
        is_slow = conduct.delay > LEAST_PATIENCE
        return conduct.forgets, conduct.strikes, conduct.is_limited, spare, is_slow, relay.load

    def _is_prompt(self, relay: Relay) -> bool:
        """It is busy with an event, which is not yet overdue."""
        patience = min(max(LEAST_PATIENCE, 3 * relay.conduct.delay), _MOST_PATIENCE)
        is_busy = relay.sending is not None and not relay.is_refusing
        return is_busy and self._now - relay.sent_at < patience

    def _is_on_its_way(self, event: Event, relay: Relay) -> bool:
        """An earlier version counts: the later one follows it as soon as it has come back."""
        is_sending = relay.sending is not None and relay.sending.address == event.address
        return is_sending and self._is_prompt(relay)

    def send_once(self, event: Event, relays: Sequence[Relay]) -> None:
        """To one of these relays, unless one has it."""
        holders = [relay for relay in relays if relay.has(event)]
        if any(not relay.conduct.forgets for relay in holders):
            return
        if any(self._is_on_its_way(event, relay) for relay in relays):
            return
        # A good relay that is about to be free is worth more than a poor one that is free now.
        able = [each for each in relays if each.can_take(event) or self._is_prompt(each)]
        able = [each for each in able if not (holders and each.conduct.forgets)]
        if able:
            best = min(
                able, key=lambda each: (self._rank(each)[:-1], bool(each.sending), each.load)
            )
            if best.can_take(event):
                best.send(event)

    def deliver(self, event: Event, listeners: list[int]) -> None:
        """To a relay that each listener hears, and to the same one if they share any."""
        relays = self._relays
        held = sum(
            1 << index
            for index, relay in enumerate(relays)
            if relay.has(event) and not relay.conduct.forgets
        )
        if held and all(held & hears for hears in listeners if hears):
            return
        circles = [
            [relay for index, relay in enumerate(relays) if hears >> index & 1]
            for hears in listeners
        ]
        common = [relay for relay in relays if all(relay in each for each in circles if each)]
        for circle in (common, *circles, relays):
            self.send_once(event, circle)
            is_waiting = any(map(self._is_prompt, circle))
            if is_waiting and not any(relay.has(event) for relay in circle):
                return

    def _spread(self, event: Event, copies: int, load: float) -> None:
        holders = [each for each in self._relays if each.has(event) and not each.conduct.forgets]
        if 0 < len(holders) < copies:
            lacking = [
                relay
                for relay in self._relays
                if not (relay.has(event) or relay.conduct.is_limited or relay.conduct.strikes >= 1)
                and (relay.load < load or self._is_on_its_way(event, relay))
            ]
            self.send_once(event, lacking)

    def send_second_copy(self, event: Event) -> None:
        """For when the table is quiet, or the page may be about to stop."""
        self._spread(event, 2, float("inf"))

    def backfill(self, outbox: Outbox, quiet: float) -> None:
        """`quiet` is the time since anything new was heard or said."""
        if quiet < QUIET_LOST:
            return
        for event in outbox.own + outbox.presence:
            self.deliver(event, outbox.listeners)
        for event in outbox.others if quiet >= 2 * QUIET_LOST else ():
            self.deliver(event, outbox.listeners)
        for event in outbox.own if quiet >= _QUIET_SECOND_COPY else ():
            self.send_second_copy(event)
            if quiet >= _QUIET_EVERYWHERE:
                self._spread(event, len(self._relays), _SPARE_BELOW)
