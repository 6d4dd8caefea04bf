"""Scripted players, and a try of theirs at one of the journey's tables."""

from collections.abc import Callable, Iterable
from copy import copy
from math import inf

from twelve_chips.bots import make_bot
from twelve_chips.bots.habits import HABITS
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Participant
from twelve_chips.engine.view import Phase, View
from twelve_chips.features.journey.table import JourneyTable
from twelve_chips.features.journey.tips import Tip, advice_of

Chooser = Callable[[View], int]


def follower(tips: Iterable[Tip], seed: int) -> Chooser:
    """Follows these tips wherever they apply, and otherwise moves at random."""
    chance = Chance("follower", seed)

    def choose(view: View) -> int:
        advice = advice_of(tips, view)
        chips = advice.chips if advice else view.legal_moves()
        return chips[chance.below(len(chips))]

    return choose


def played_out(match: Match, players: list[Chooser], is_over: Callable[[Match], object]) -> Match:
    while not is_over(match):
        if match.round.phase == Phase.OVER:
            match.next_round()
        else:
            match.apply(players[match.round.to_move](match.view(match.round.to_move)))
    return match


def tried(table: JourneyTable, player: Chooser, seed: int, start: Match | None = None) -> Match:
    """The player takes no correction, so a guided table is harder here than in the page."""
    deal = [*table.deals][seed % len(table.deals)] if table.deals else seed
    match = copy(start) if start else table.begin(deal, Participant())
    habits = table.habits
    rivals = [
        HABITS[habit] if (habit := habits[seat]) else make_bot(each.level, 4 * seed + seat).choose
        for seat, each in enumerate(table.rivals, 1)
    ]
    return played_out(match, [player, *rivals], table.is_over)


def most_taps(table: JourneyTable, match: Match) -> float:
    """To win at a strict table, over every line of offered chips. Infinite if one line loses."""
    if table.is_over(match):
        return 0 if table.earned(match)[0] else inf
    view = match.view(match.round.to_move)
    if habit := table.habits[view.seat]:
        chips = [HABITS[habit](view)]
    else:
        advice = advice_of(table.told, view)
        chips = advice.chips if advice else view.legal_moves()
    most = 0.0
    for chip in chips:
        line = copy(match)
        line.apply(chip)
        if (most := max(most, most_taps(table, line))) == inf:
            break
    return most + (not habit)
