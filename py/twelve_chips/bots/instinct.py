"""What the network makes of a position at a glance."""

from typing import NamedTuple

from twelve_chips.bots import data
from twelve_chips.bots.bag import Bag
from twelve_chips.bots.inputs import LIKING_SCALE, MOVE_OUTPUTS, Inputs
from twelve_chips.bots.network import OUTPUT_BITS, NeuralNetwork, read_network
from twelve_chips.bots.odds import LOG_UNIT, WHOLE, softmax
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.view import View
from twelve_chips.work import Work

_TO_LOG = (1 << OUTPUT_BITS) // LOG_UNIT
_EFFORT_OF_GLANCE, _EFFORT_PER_SLICE = 12, 48
_networks: dict[bytes, NeuralNetwork] = {}
_MOST_GLANCES = 1500
_latest: dict[object, "Instinct"] = {}


class Glance(NamedTuple):
    moves: tuple[int, ...]
    likings: list[int]
    """Logarithms of the moves' odds. A `LOG_UNIT` less is about 1.2% of a win less."""
    end_outputs: tuple[int, ...]

    def best(self) -> int:
        return self.moves[self.likings.index(max(self.likings))]

    def ranked(self) -> list[int]:
        """The moves, best liked first."""
        return [
            move for _, move in sorted(zip(self.likings, self.moves, strict=True), reverse=True)
        ]

    def only(self, moves: list[int]) -> "Glance":
        likings = [self.likings[self.moves.index(move)] for move in moves]
        return Glance(tuple(moves), likings, self.end_outputs)

    def policy(self, sharpness: int = 100) -> list[int]:
        """Each move's odds. Sharpness is a percentage; at 100 they are as in training."""
        return softmax([liking * sharpness // 100 for liking in self.likings])

    def expected(self, worths: tuple[int, ...]) -> int:
        """`worths` are by set of winners, as in `stakes`."""
        odds = softmax([output // _TO_LOG for output in self.end_outputs])
        return sum(map(int.__mul__, odds, worths)) // WHOLE


class Instinct:
    """Remembers each glance, so it is not one to keep for long."""

    def __init__(self, network: NeuralNetwork, inputs: Inputs) -> None:
        self._network, self._inputs = network, inputs
        self._glances: dict[tuple[Situation, Bag], Glance] = {}
        self._effort = 0

    def __len__(self) -> int:
        return len(self._glances)

    def is_due_a_pause(self) -> bool:
        """Counts one small step. True about every millisecond's worth of steps and glances."""
        self._effort += 1
        if self._effort < _EFFORT_PER_SLICE:
            return False
        self._effort = 0
        return True

    def glance(self, situation: Situation, dealt: Bag) -> Glance:
        """Through the eyes of the seat to move, if it was dealt these chips."""
        glance = self._glances.get((situation, dealt))
        if glance is None:
            self._effort += _EFFORT_OF_GLANCE
            outputs = self._network.outputs(self._inputs.rows(situation, dealt))
            moves, first = situation.moves(dealt), 12 * situation.taking - 1
            likings = [outputs[first + move] * LIKING_SCALE // _TO_LOG for move in moves]
            glance = self._glances[situation, dealt] = Glance(
                moves, likings, outputs[MOVE_OUTPUTS:]
            )
        return glance


def instinct_of_round(view: View) -> Work[Instinct]:
    """One for all of a seat's views in a round, since they share many glances."""
    key = view.rules, view.tokens, view.dealt, view.first_leader
    if key not in _latest or len(_latest[key]) > _MOST_GLANCES:
        instinct = yield from instinct_for(view)
        _latest.clear()
        _latest[key] = instinct
    return _latest[key]


def instinct_for(view: View) -> Work[Instinct]:
    blob = data.installed(view.rules)
    if blob not in _networks:
        _networks[blob] = yield from read_network(blob)
    return Instinct(_networks[blob], Inputs(view.rules, view.tokens))
