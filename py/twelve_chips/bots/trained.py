"""The levels that play by the trained network."""

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.instinct import instinct_for
from twelve_chips.bots.odds import LOG_UNIT, drawn
from twelve_chips.bots.search import Effort, Search, contenders
from twelve_chips.bots.situation import situation_of
from twelve_chips.bots.stakes import stakes_for
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.view import View
from twelve_chips.work import Work

_HARD_SHARPNESS = {2: 10, 3: 50, 4: 50}
_MASTER_SHARPNESS = 300
MASTER_EFFORT = Effort(deals=12, tries=24, stop_below=6, compare_from=24, sharpness=100, doubt=10)
_FEW_DEALS = 4
"""With more, so short a search does no better than the glance."""
_CONTENDING = 4 * LOG_UNIT
_WORTH_OF_LIKING = 40
"""How far `master` trusts its first glance against its search: at most 4% of a win."""


def hard(view: View, chance: Chance) -> Work[int]:
    """Plays at a glance, and often settles for a move that is nearly the best."""
    instinct = yield from instinct_for(view)
    glance = instinct.glance(situation_of(view), bag_of(view.dealt))
    return glance.moves[drawn(glance.policy(_HARD_SHARPNESS[view.rules.players]), chance)]


def master(view: View, chance: Chance) -> Work[int]:
    """Checks its first glance by a search, once few deals are left or the end is near."""
    instinct = yield from instinct_for(view)
    situation, dealt = situation_of(view), bag_of(view.dealt)
    glance = instinct.glance(situation, dealt)
    may_be_last_trick = _may_be_last_trick(view)
    moves = list(glance.moves) if may_be_last_trick else contenders(glance, _CONTENDING)
    deals = len(Belief(view.rules, situation, view.seat, dealt))
    if len(moves) == 1:
        return moves[0]
    if deals > _FEW_DEALS and not may_be_last_trick:
        # Choosing among near equals by chance keeps its play from giving its chips away.
        return glance.moves[drawn(glance.policy(_MASTER_SHARPNESS), chance)]
    search = Search(view, instinct, stakes_for(view), MASTER_EFFORT)
    values = yield from search.values(moves, chance)
    likings, top = dict(zip(glance.moves, glance.likings, strict=True)), max(glance.likings)
    scores = [
        value - _WORTH_OF_LIKING * min(top - likings[move], _CONTENDING)
        for move, value in zip(moves, values, strict=True)
    ]
    return moves[scores.index(max(scores))]


def _may_be_last_trick(view: View) -> bool:
    if view.phase == "take":
        return len(view.banks[view.leader]) + (view.seat == view.leader) == CHIPS_PER_SEAT
    return any(len(bank) == CHIPS_PER_SEAT - 1 for bank in view.banks)
