"""How a relay has treated our events, and what to try when it refuses one.

Its own words are no guide: some answer a fast clock with `blocked:`, or a size with `invalid:`.
"""

from enum import StrEnum
from math import inf

from twelve_chips.features.friends.protocol.event_store import BACKDATE
from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.network import Transport

_HOUR = 3600
LAGS = tuple(BACKDATE + hours * _HOUR for hours in (0, 1, -1, 3, -3, 26, -24))
"""What an event may have to be dated back by, if the device's clock is so far ahead."""
# In seconds.
_FIRST_REST, _LONGEST_REST, _BAN_AFTER, _BAN_REST = 2, 90, 240, 600
_SIZE_REST = 60


class RelayVerdict(StrEnum):
    GOOD = "good"
    CLOCK = "clock"
    SIZE = "size"
    RATE = "rate"
    BAN = "ban"
    DROPS = "drops"
    """It does not refuse, but another connection does not get the event."""
    FORGETS = "forgets"
    """It passes an event on, and keeps nothing for whoever comes later."""


class Conduct:
    def __init__(self, network: Transport) -> None:
        self.verdict = RelayVerdict.GOOD
        """The latest."""
        self.strikes = 0.0
        """Failures, of which each success forgives a part."""
        self.is_limited = self.forgets = False
        self.delay = 0.0
        """Seconds that an event has lately taken to come back."""
        self.rests_until = -inf
        self._network = network
        self._rest: float = _FIRST_REST
        self._refusals = 0
        self._refusing_since = inf
        self._largest = 0
        self._too_large, self._too_large_until = 0, -inf
        self._good_offset = inf
        """The date that it last took, less the ticks then: these do not jump as a clock can."""

    def takes(self, event: Event) -> bool:
        now = self._network.ticks()
        is_too_large = now < self._too_large_until and len(event.content) >= self._too_large
        return now >= self.rests_until and not is_too_large

    def accepted(self, event: Event) -> None:
        self._largest = max(self._largest, len(event.content))
        self._good_offset = event.time - self._network.ticks()

    def carried(self, seconds: float) -> None:
        self.verdict = RelayVerdict.FORGETS if self.forgets else RelayVerdict.GOOD
        self.strikes = self.strikes / 2 if self.strikes > 0.2 else 0
        self.delay = (self.delay + seconds) / 2 if self.delay else seconds
        self._rest = max(_FIRST_REST, self._rest / 2)
        self._refusals, self._refusing_since = 0, inf

    def trials_for(self, event: Event, reason: str) -> list[tuple[int, int | None]]:
        """Dates for empty events, each with its lag; with None for the refused event's own date.

        If that one is taken, the size was at fault; if another, the clock; else a rate or a ban.
        """
        self._refusals += 1
        is_good_date = abs(event.time - self._network.ticks() - self._good_offset) < BACKDATE / 2
        is_good_size = len(event.content) <= self._largest
        # Trials spend a rate's allowance too, so what looks like one is tried only now and then.
        looks_like_rate = (is_good_date and is_good_size) or reason.startswith("rate-limited")
        if self._refusals % 4 != (3 if looks_like_rate else 1):
            return []
        own: list[tuple[int, int | None]] = [(event.time, None)]
        if is_good_date and self._refusals == 1:
            return own
        dates = ((self._network.time() - lag, lag) for lag in LAGS)
        return own + [each for each in dates if abs(each[0] - event.time) > BACKDATE / 2]

    def trial_taken(self, refused: Event, trial: Event, lag: int | None) -> None:
        self._good_offset = trial.time - self._network.ticks()
        self._refusals = 0
        if lag is not None:
            # A second in a row means that it wants other dates than another relay does.
            self._punish(
                RelayVerdict.CLOCK, self._rest if self.verdict is RelayVerdict.CLOCK else 0
            )
        elif len(refused.content) > self._largest:
            self.verdict, self._too_large = RelayVerdict.SIZE, len(refused.content)
            self._too_large_until = self._network.ticks() + _SIZE_REST
            self.strikes += 1
        else:
            self.refused()

    def refused(self) -> None:
        """Whatever the date and the size. A rate lets up after a while, and a ban does not."""
        now = self._network.ticks()
        self._refusing_since, self.is_limited = min(self._refusing_since, now), True
        if now - self._refusing_since >= _BAN_AFTER:
            self.strikes += 1
            self._punish(RelayVerdict.BAN, _BAN_REST)
        else:
            self._punish(RelayVerdict.RATE, self._rest)

    def dropped(self) -> None:
        self.strikes += 1
        self._punish(RelayVerdict.DROPS, self._rest)

    def pardon(self) -> None:
        """The device may be on another network, with another address."""
        self.rests_until = min(self.rests_until, self._network.ticks() + _FIRST_REST)

    def _punish(self, verdict: RelayVerdict, rest: float) -> None:
        self.verdict, self.rests_until = verdict, self._network.ticks() + rest
        self._rest = min(2 * self._rest, _LONGEST_REST) if rest else self._rest
