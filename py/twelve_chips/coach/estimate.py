"""The chance of a token after a move that cannot be proved to win or to lose.

Sums are in whole numbers, so that a view gets the same answer on every Python.
"""

from typing import NamedTuple

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Weighted
from twelve_chips.bots.evaluator import Evaluation, Evaluator, evaluator_of_round
from twelve_chips.bots.odds import LOG_UNIT, WHOLE
from twelve_chips.bots.proof import Prover
from twelve_chips.bots.search import Leaf, Search, SearchSettings
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.view import View
from twelve_chips.work import Work

# Rivals who stray from the network foretell `master` better than ones who keep to it, since
# `master` looks ahead and finds moves that the network underrates.
_OF_TWO = SearchSettings(deals=36, tries=48, stop_below=6, compare_from=12, sharpness=100, noise=5)
_OF_MORE = SearchSettings(deals=16, tries=32, stop_below=6, compare_from=16, sharpness=60, noise=5)
_NEVER = 99


def _lighter(
    settings: SearchSettings, tries: int, stop_below: int, compare_from: int = _NEVER
) -> SearchSettings:
    return settings._replace(tries=tries, stop_below=stop_below, compare_from=compare_from)


_SEARCHES = {
    2: (_lighter(_OF_TWO, 24, 8), _lighter(_OF_TWO, 30, 6, 20), _OF_TWO, _OF_TWO),
    3: (
        _lighter(_OF_MORE, 10, 6),
        _lighter(_OF_MORE, 16, 6),
        _lighter(_OF_MORE, 22, 6, 18),
        _OF_MORE,
    ),
    4: (
        *[_lighter(_OF_MORE, 8, 6)] * 2,
        _lighter(_OF_MORE, 14, 6),
        _lighter(_OF_MORE, 18, 6, 18),
    ),
}
"""By table size and stage. Early, a search costs most and tells least."""
SHORT_PROOF_BUDGET = 30
"""The prover's budget at each of the seat's later turns."""
_NETWORK_PERCENT = (70, 40, 30, 15)
"""By stage: the further off the end, the noisier the search."""
_VALUE_PER_LOGIT = WHOLE * 12 // 1000
PROOF_TURNS_PER_POSITION = 60
"""So many of the prover's turns take about as long as one position of the search."""


class Estimate(NamedTuple):
    value: int
    """Out of `WHOLE`, before the correction."""
    leaves: list[Leaf]


class Estimator:
    def __init__(self, view: View) -> None:
        self._view, self._dealt = view, bag_of(view.dealt)
        self._wins = _wins(view)
        self._evaluator: Evaluator | None = None
        self.deals: Weighted = []
        """The likely ones, once a move has been estimated."""
        self.effort = 0
        """In positions. It does not depend on the machine or on what is cached."""

    def estimate(self, before: Situation, moves: tuple[int, ...]) -> Work[Estimate]:
        """Of the last move, made at `before`. It does not depend on which others were asked for."""
        view, move = self._view, moves[-1]
        if self._evaluator is None:
            self._evaluator = yield from evaluator_of_round(view)
        evaluator = self._evaluator
        search = CoachedSearch(view, evaluator)
        self.deals = self.deals or (yield from search.likely_deals(Chance("analysis")))
        searched = yield from search.value(before.after(move), self.deals, moves)
        evaluated = self._network_estimate(evaluator.evaluate(before, self._dealt), move)
        percent = _NETWORK_PERCENT[_stage(view)]
        self.effort += search.positions + search.prover.work // PROOF_TURNS_PER_POSITION
        return Estimate((percent * evaluated + (100 - percent) * searched) // 100, search.leaves)

    def _network_estimate(self, evaluation: Evaluation, move: int) -> int:
        usual = sum(map(int.__mul__, evaluation.policy(), evaluation.logits)) // WHOLE
        lead = evaluation.logits[evaluation.moves.index(move)] - usual
        return max(
            0, min(WHOLE, evaluation.expected(self._wins) + _VALUE_PER_LOGIT * lead // LOG_UNIT)
        )


def _stage(view: View) -> int:
    """The size of the biggest bank, from 0 to 3."""
    return min(max(map(len, view.banks)), CHIPS_PER_SEAT - 1)


def _wins(view: View) -> tuple[int, ...]:
    """The payoffs of a seat that cares only for this round's token."""
    return tuple(WHOLE * (mask & 1) for mask in range(1, 1 << view.rules.players))


def settings_for(view: View) -> SearchSettings:
    return _SEARCHES[view.rules.players][_stage(view)]


class CoachedSearch(Search):
    """The seat goes on as the coach would have it: by a sure win, wherever one is in sight."""

    def __init__(self, view: View, evaluator: Evaluator, tries: int = 0) -> None:
        settings = settings_for(view)
        settings = settings._replace(tries=max(tries, settings.tries))
        super().__init__(view, evaluator, _wins(view), settings)
        self.prover = Prover(view.rules, view.seat)

    def _own_turn(self, situation: Situation, tries: Weighted, made: tuple[int, ...]) -> Work[int]:
        if situation.is_late and (
            yield from self.prover.earns_token(situation, self._dealt, SHORT_PROOF_BUDGET)
        ):
            self.leaves.append(Leaf(made, situation, tries, is_sure=True))
            return WHOLE * sum(count for _, count in tries)
        return (yield from super()._own_turn(situation, tries, made))
