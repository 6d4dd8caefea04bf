"""Whether a reason's fact holds in a finished round, read off the engine and not off the coach."""

from typing import NamedTuple

from twelve_chips.coach.facts import ANY, Fact, Kind
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import LIMIT, is_red, takeable
from twelve_chips.engine.view import Phase, View


class _Take(NamedTuple):
    chip: int
    options: list[int]
    is_banked: bool
    trick: int


def holds(fact: Fact, view: View, line: Round) -> bool:
    """`line` goes on from the view."""
    kind, seat, number = fact
    end, result, length = line.view(seat), line.result(), 2 * view.rules.players
    this, last = len(view.steps) // length, len(end.steps) // length - 1
    takes = _takes(end, since=len(view.steps))
    now = next((take for take in takes[seat] if take.trick == this), None)
    banks, picks = (now if now and now.is_banked == each else None for each in (True, False))
    played = end.steps[len(view.steps)].chip
    total, won = result.sums[seat], seat in result.winners
    is_over, ends = total > LIMIT, not end.hand
    is_won_low = any(result.sums[winner] <= LIMIT for winner in result.winners)
    of_a_chip = {
        Kind.BANKS: banks and banks.chip == number,
        Kind.HAS_TO_BANK: banks and banks.options == [number],
        Kind.PICKS: picks and picks.chip == number,
        Kind.SHEDS: now and played - now.chip == number,
        Kind.ENDS_WITH: (won and ends and not is_over and last > this)
        and (seat, Phase.PLAY, number) in end.steps[-length:],
        Kind.MUST_BANK: (is_over and not won and is_red(number))
        and any(take.is_banked and take.options == [number] for take in takes[seat]),
        Kind.STUCK: is_over and not won and number in end.hand,
    }
    if kind in of_a_chip:
        return bool(of_a_chip[kind])
    return number in (ANY, total) and bool(
        {
            Kind.WINS: banks,
            Kind.LOSES: picks,
            Kind.LAST: ends and this == last,
            Kind.BANKS_SMALL: banks and banks.chip <= 5,
            Kind.BANKS_BIG: banks and banks.chip >= 7,
            Kind.ONLY_BIG: banks and min(banks.options) >= 7,
            Kind.PICKS_BIG: picks and picks.chip >= 10,
            Kind.FEEDS: picks
            and any(
                (played, [played], True, this) in own for own in takes if own is not takes[seat]
            ),
            Kind.WINS_LOW: won and not is_over,
            Kind.ALONE_LOW: won and not is_over and sorted(result.sums)[1] > LIMIT,
            Kind.ENDS: won and ends,
            Kind.ENDS_LOW: won and ends and not is_over,
            Kind.ALL_OVER: won and min(result.sums) > LIMIT,
            Kind.BIG_HALF: won and is_over and min(result.sums) <= LIMIT,
            Kind.OVER: is_over and not won,
            Kind.BUST: is_over and not won and is_won_low,
            Kind.SHORT: is_over and not won and not is_won_low,
            Kind.LOW: not is_over and not won,
        }[kind]
    )


def _takes(end: View, since: int) -> list[list[_Take]]:
    """By seat."""
    players = end.rules.players
    takes: list[list[_Take]] = [[] for _ in range(players)]
    centre = []
    for index, (seat, phase, chip) in enumerate(end.steps):
        if phase == Phase.PLAY:
            centre.append(chip)
            continue
        if index >= since:
            is_banked, trick = len(centre) == players, index // (2 * players)
            takes[seat].append(_Take(chip, takeable(centre), is_banked, trick))
        centre.remove(chip)
    return takes
