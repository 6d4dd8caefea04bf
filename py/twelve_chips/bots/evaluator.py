"""The network's evaluation of a position, with no search."""

from typing import NamedTuple

from twelve_chips.bots import data
from twelve_chips.bots.bag import Bag
from twelve_chips.bots.inputs import LOGIT_SCALE, MOVE_OUTPUTS, Inputs
from twelve_chips.bots.network import OUTPUT_BITS, NeuralNetwork, read_network
from twelve_chips.bots.odds import LOG_UNIT, WHOLE, softmax
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.view import View, full_match_tokens
from twelve_chips.work import Work

_TO_LOG = (1 << OUTPUT_BITS) // LOG_UNIT
_STEPS_PER_EVALUATION, _STEPS_PER_SLICE = 12, 48
_networks: dict[bytes, NeuralNetwork] = {}
_MOST_EVALUATIONS = 1500
_latest: dict[object, "Evaluator"] = {}


class Evaluation(NamedTuple):
    moves: tuple[int, ...]
    logits: list[int]
    """Logarithms of the moves' odds. A `LOG_UNIT` less is about 1.2% of a win less."""
    end_outputs: tuple[int, ...]

    def best(self) -> int:
        return self.moves[self.logits.index(max(self.logits))]

    def ranked(self) -> list[int]:
        """The moves, the highest logit first."""
        return [move for _, move in sorted(zip(self.logits, self.moves, strict=True), reverse=True)]

    def only(self, moves: list[int]) -> "Evaluation":
        logits = [self.logits[self.moves.index(move)] for move in moves]
        return Evaluation(tuple(moves), logits, self.end_outputs)

    def policy(self, sharpness: int = 100) -> list[int]:
        """Each move's odds. Sharpness is a percentage; at 100 they are as in training."""
        return softmax([logit * sharpness // 100 for logit in self.logits])

    def expected(self, payoffs: tuple[int, ...]) -> int:
        """`payoffs` are by set of winners, as in `payoff_table`."""
        odds = softmax([output // _TO_LOG for output in self.end_outputs])
        return sum(map(int.__mul__, odds, payoffs)) // WHOLE


class Evaluator:
    """Caches every evaluation, so it is not one to keep for long."""

    def __init__(self, network: NeuralNetwork, inputs: Inputs) -> None:
        self._network, self._inputs = network, inputs
        self._evaluations: dict[tuple[Situation, Bag], Evaluation] = {}
        self._steps = 0

    def __len__(self) -> int:
        return len(self._evaluations)

    def should_yield(self) -> bool:
        """Counts one small step. True about every millisecond's worth of steps and evaluations."""
        self._steps += 1
        if self._steps < _STEPS_PER_SLICE:
            return False
        self._steps = 0
        return True

    def evaluate(self, situation: Situation, dealt: Bag) -> Evaluation:
        """Through the eyes of the seat to move, if it was dealt these chips."""
        evaluation = self._evaluations.get((situation, dealt))
        if evaluation is None:
            self._steps += _STEPS_PER_EVALUATION
            outputs = self._network.outputs(self._inputs.rows(situation, dealt))
            moves, first = situation.moves(dealt), 12 * situation.taking - 1
            logits = [outputs[first + move] * LOGIT_SCALE // _TO_LOG for move in moves]
            evaluation = self._evaluations[situation, dealt] = Evaluation(
                moves, logits, outputs[MOVE_OUTPUTS:]
            )
        return evaluation


def evaluator_of_round(view: View) -> Work[Evaluator]:
    """One for all of a seat's views in a round, since they share many positions."""
    key = view.rules, view.tokens, view.dealt, view.first_leader
    if key not in _latest or len(_latest[key]) > _MOST_EVALUATIONS:
        evaluator = yield from evaluator_for(view)
        _latest.clear()
        _latest[key] = evaluator
    return _latest[key]


def evaluator_for(view: View) -> Work[Evaluator]:
    blob = data.installed(view.rules)
    if blob not in _networks:
        _networks[blob] = yield from read_network(blob)
    return Evaluator(_networks[blob], Inputs(view.rules, full_match_tokens(view)))
