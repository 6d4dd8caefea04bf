"""The levels that play by the trained network."""

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.evaluator import Evaluation, Evaluator, evaluator_for
from twelve_chips.bots.odds import LOG_UNIT, drawn
from twelve_chips.bots.payoffs import payoffs_for
from twelve_chips.bots.proof import Prover, budget_for
from twelve_chips.bots.search import Search, SearchSettings, contenders
from twelve_chips.bots.situation import situation_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.view import View
from twelve_chips.work import Work

_HARD_SHARPNESS = {2: 10, 3: 50, 4: 50}
_MASTER_SHARPNESS = 300
MASTER_SEARCH = SearchSettings(
    deals=12, tries=24, stop_below=6, compare_from=24, sharpness=100, noise=10
)
_DUEL_SEARCH = SearchSettings(
    deals=36, tries=72, stop_below=3, compare_from=6, sharpness=300, noise=5, breadth=6 * LOG_UNIT
)
"""With two players the round is small enough to search from its first move."""
_FEW_DEALS = 4
"""With more, so short a search does no better than the network alone."""
_CONTENDING, _CONTENDING_IN_DUEL = 4 * LOG_UNIT, 8 * LOG_UNIT
_VALUE_PER_LOGIT, _VALUE_PER_LOGIT_IN_DUEL = 40, 15
"""How far `master` trusts the network against its search: at most 4% of a win."""
_PROOF_BUDGET = {2: 3000, 3: 1000, 4: 300}


def hard(view: View, chance: Chance) -> Work[int]:
    """Asks the network once, and often settles for a move that is nearly the best."""
    evaluator = yield from evaluator_for(view)
    evaluation = evaluator.evaluate(situation_of(view), bag_of(view.dealt))
    return evaluation.moves[drawn(evaluation.policy(_HARD_SHARPNESS[view.rules.players]), chance)]


def master(view: View, chance: Chance) -> Work[int]:
    """Keeps any sure win that it can prove. Otherwise, and among sure wins, it goes by odds."""
    evaluator = yield from evaluator_for(view)
    situation, dealt = situation_of(view), bag_of(view.dealt)
    evaluation = evaluator.evaluate(situation, dealt)
    deals = len(Belief(view.rules, situation, view.seat, dealt))
    liked = yield from _by_odds(view, evaluator, evaluation, deals, chance)
    budget = budget_for(view.rules, deals, _PROOF_BUDGET[view.rules.players])
    prover, wins = Prover(view.rules, view.seat), []
    for move in sorted(evaluation.moves, key=lambda move: move != liked):
        yield
        if (yield from prover.earns_token(situation.after(move), dealt, budget)):
            if move == liked:
                return move
            wins.append(move)
    if not wins:
        return liked
    return (yield from _by_odds(view, evaluator, evaluation.only(wins), deals, chance))


def _by_odds(
    view: View, evaluator: Evaluator, evaluation: Evaluation, deals: int, chance: Chance
) -> Work[int]:
    """Checks the network's choice by a search, where that is worth its time."""
    is_duel, may_be_last_trick = view.rules.players == 2, _may_be_last_trick(view)
    settings, gap, worth = (
        (_DUEL_SEARCH, _CONTENDING_IN_DUEL, _VALUE_PER_LOGIT_IN_DUEL)
        if is_duel
        else (MASTER_SEARCH, _CONTENDING, _VALUE_PER_LOGIT)
    )
    moves = list(evaluation.moves) if may_be_last_trick else contenders(evaluation, gap)
    if len(moves) == 1:
        return moves[0]
    if deals > _FEW_DEALS and not may_be_last_trick and not is_duel:
        # Choosing among near equals by chance keeps its play from giving its chips away.
        return evaluation.moves[drawn(evaluation.policy(_MASTER_SHARPNESS), chance)]
    values = yield from Search(view, evaluator, payoffs_for(view), settings).values(moves, chance)
    logits = dict(zip(evaluation.moves, evaluation.logits, strict=True))
    top = max(evaluation.logits)
    scores = [
        value - worth * min(top - logits[move], gap)
        for move, value in zip(moves, values, strict=True)
    ]
    return moves[scores.index(max(scores))]


def _may_be_last_trick(view: View) -> bool:
    if view.phase == "take":
        return len(view.banks[view.leader]) + (view.seat == view.leader) == CHIPS_PER_SEAT
    return any(len(bank) == CHIPS_PER_SEAT - 1 for bank in view.banks)
