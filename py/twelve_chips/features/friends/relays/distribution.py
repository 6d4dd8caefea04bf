"""Which relay gets which event.

Everyone listens on every relay, so a move needs only one: the least used. Further copies are made
when the table is quiet and a relay has writes to spare, until any one relay is enough to catch up.
"""

from collections.abc import Sequence

from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.features.friends.relays.relay import Relay

# Writes a minute. A strict relay allows six, and one that has taken twice that is not strict.
_SPARE_BELOW, _STRICT, _GENEROUS_FROM = 2, 6, 12
# In seconds.
_SLOW_ANSWER = 1.0
_QUIET_OWN, _QUIET_LOST, _QUIET_OTHERS = 4, 2, 10


def _is_on_its_way(event: Event, relay: Relay, now: float) -> bool:
    """An earlier version counts: the later one follows it as soon as it is answered."""
    is_sending = relay.sending is not None and relay.sending.address == event.address
    return relay.has(event) or (is_sending and now - relay.sent_at < _SLOW_ANSWER)


def send_once(event: Event, relays: Sequence[Relay], now: float) -> None:
    """To one of these relays, unless one has it."""
    if not any(_is_on_its_way(event, relay, now) for relay in relays):
        free = [relay for relay in relays if relay.is_free and not relay.finds_invalid(event)]
        if free:
            min(free, key=lambda relay: (relay.load, relay.sent_at)).send(event)


def send_own(event: Event, relays: Sequence[Relay], listeners: list[int], now: float) -> None:
    """`listeners` holds each other player's `hears`."""
    circles = [
        [relay for index, relay in enumerate(relays) if hears >> index & 1] for hears in listeners
    ]
    common = [relay for relay in relays if all(relay in circle for circle in circles if circle)]
    for circle in (common, *circles, relays):
        send_once(event, circle, now)


def send_another(event: Event, relays: Sequence[Relay], now: float) -> None:
    """One more copy, for when the page may be about to stop."""
    if sum(relay.has(event) for relay in relays) < 2:
        lacking = [relay for relay in relays if not relay.has(event) and relay.load < _STRICT - 1]
        send_once(event, lacking, now)


def backfill(
    own: list[Event], others: list[Event], relays: Sequence[Relay], quiet: float, now: float
) -> None:
    """`quiet` is the time since anything new was heard or said."""
    if quiet >= _QUIET_LOST:
        for event in others:
            send_once(event, relays, now)
    if quiet >= _QUIET_OWN:
        events = own + others if quiet >= _QUIET_OTHERS else own
        for relay in relays:
            lacking = [
                event for event in events if not (relay.has(event) or relay.finds_invalid(event))
            ]
            is_generous = relay.load >= _GENEROUS_FROM and not relay.has_limited
            if lacking and relay.is_free and (relay.load < _SPARE_BELOW or is_generous):
                relay.send(min(lacking, key=lambda event: sum(each.has(event) for each in relays)))
