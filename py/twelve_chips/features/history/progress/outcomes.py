"""What a player's matches say of them, and what to offer next."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.bots.levels import LEVELS, REGISTRY
from twelve_chips.coach.review import Report
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import TOKENS_TO_WIN

CLEAR_WINS, WINS, LOSSES = 2, 3, 3
"""How many in a row bring a suggestion. A win is clear if no rival has more than one token."""


class Outcome(NamedTuple):
    """Of a match to three tokens."""

    seats: tuple[Participant, ...]
    own_tokens: int
    rival_tokens: int
    """The most that any one rival had."""

    @property
    def has_won(self) -> bool:
        return self.own_tokens >= TOKENS_TO_WIN

    @property
    def bots(self) -> list[str]:
        return sorted(seat.player for seat in self.seats)


def total_of(reports: Sequence[Report]) -> Report:
    misses = sum((Counter(report.misses) for report in reports), Counter[str]())
    return Report(
        sum(each.good for each in reports), sum(each.mattered for each in reports), misses
    )


def stronger_table(latest: Sequence[Outcome]) -> tuple[Participant, ...] | None:
    """After clear wins at one table, that table with its weakest bot a level up."""

    def is_run(length: int, most_tokens: int) -> bool:
        run = latest[:length]
        return len(run) == length and all(
            each.has_won and each.rival_tokens <= most_tokens and each.bots == run[0].bots
            for each in run
        )

    if not is_run(CLEAR_WINS, 1) and not is_run(WINS, TOKENS_TO_WIN - 1):
        return None
    seats = list(latest[0].seats)
    rung, weakest = min(
        (LEVELS.index(seat.player), at) for at, seat in enumerate(seats) if not seat.is_person
    )
    stronger = [name for name in LEVELS[rung + 1 :] if REGISTRY[name].is_offered]
    if not stronger:
        return None
    seats[weakest] = Participant(stronger[0])
    return tuple(seats)


def is_losing_run(latest: Sequence[Outcome]) -> bool:
    return len(latest) >= LOSSES and not any(each.has_won for each in latest[:LOSSES])
