"""Looking ahead over the deals that a seat cannot rule out.

The others play as in `opponent_model`. The seat's own later moves are chosen for all the deals at
once, so it never counts on seeing a hidden chip.
"""

from collections.abc import Iterable
from typing import NamedTuple

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Weighted
from twelve_chips.bots.evaluator import Evaluation, Evaluator
from twelve_chips.bots.odds import LOG_UNIT, WHOLE
from twelve_chips.bots.opponent_model import OpponentModel, allocate_tries
from twelve_chips.bots.payoffs import payoff_of
from twelve_chips.bots.situation import Situation, situation_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import Work


class SearchSettings(NamedTuple):
    deals: int
    """With more possible deals than this, a sample is used."""
    tries: int
    stop_below: int
    """A line with fewer tries ends at the seat's next choice, in the network's estimate."""
    compare_from: int
    """With this many tries, the seat's later moves are compared and not just taken on trust."""
    sharpness: int
    """How closely the others are taken to follow the network: see `Evaluation.policy`."""
    noise: int
    """The percentage of the others' past moves that is taken to be random."""
    breadth: int = 2 * LOG_UNIT
    """A later move is compared if its logit is within this of the best."""


class Leaf(NamedTuple):
    """A place where the search stopped."""

    moves: tuple[int, ...]
    situation: Situation
    tries: Weighted
    is_sure: bool = False
    """The seat has a proved win from here."""


class Search:
    def __init__(
        self, view: View, evaluator: Evaluator, payoffs: tuple[int, ...], settings: SearchSettings
    ) -> None:
        """`payoffs` are by set of winners, as in `payoff_table`."""
        self._view, self._evaluator, self._payoffs, self._settings = (
            view,
            evaluator,
            payoffs,
            settings,
        )
        self._dealt = bag_of(view.dealt)
        self._start = situation_of(view)
        self.opponents = OpponentModel(view, evaluator, settings.sharpness, settings.noise)
        self.leaves: list[Leaf] = []
        """Those that the latest `value` was added up from."""
        self.positions = 0
        """Looked at so far."""

    def values(self, moves: Iterable[int], chance: Chance) -> Work[list[int]]:
        """What each move is expected to be worth."""
        deals = yield from self.likely_deals(chance)
        values = []
        for move in moves:
            values.append((yield from self.value(self._start.after(move), deals)))
        return values

    def likely_deals(self, chance: Chance) -> Work[Weighted]:
        return self.opponents.likely_deals(self._settings.deals, chance)

    def value(self, situation: Situation, deals: Weighted, made: tuple[int, ...] = ()) -> Work[int]:
        """What a position is expected to be worth. The leaves' moves begin with `made`."""
        tries, self.leaves = self._settings.tries, []
        return (yield from self._total(situation, allocate_tries(tries, deals), made)) // tries

    def _total(self, situation: Situation, tries: Weighted, made: tuple[int, ...]) -> Work[int]:
        """The worth of this position, added up over the tries that reach it."""
        self.positions += 1
        if self._evaluator.should_yield():
            yield
        while situation.to_move == self._view.seat or situation.taking:
            moves = situation.moves(self._dealt)
            if len(moves) != 1:
                break
            situation, made = situation.after(moves[0]), made + moves
        if situation.is_over:
            view, payoffs = self._view, self._payoffs
            self.leaves.append(Leaf(made, situation, tries))
            return sum(
                count * payoff_of(view, situation.sums(world), payoffs) for world, count in tries
            )
        if situation.to_move == self._view.seat:
            return (yield from self._own_turn(situation, tries, made))
        total = 0
        for move, reaching in (yield from self.opponents.branches(situation, tries)).items():
            total += yield from self._total(situation.after(move), reaching, (*made, move))
        return total

    def _own_turn(self, situation: Situation, tries: Weighted, made: tuple[int, ...]) -> Work[int]:
        evaluation = self._evaluator.evaluate(situation, self._dealt)
        count = sum(count for _, count in tries)
        if count < self._settings.stop_below:
            self.leaves.append(Leaf(made, situation, tries))
            return count * evaluation.expected(self._payoffs)
        compare = count >= self._settings.compare_from
        best, earlier, kept = -1, self.leaves, []
        for move in (
            contenders(evaluation, self._settings.breadth) if compare else [evaluation.best()]
        ):
            self.leaves = []
            total = yield from self._total(situation.after(move), tries, (*made, move))
            if total > best:
                best, kept = total, self.leaves
            if best == count * WHOLE:
                break
        self.leaves = earlier + kept
        return best


def contenders(evaluation: Evaluation, gap: int) -> list[int]:
    """The moves whose logit is within `gap` of the best, best first."""
    ranked = sorted(zip(evaluation.logits, evaluation.moves, strict=True), reverse=True)
    return [move for logit, move in ranked if ranked[0][0] - logit <= gap]
