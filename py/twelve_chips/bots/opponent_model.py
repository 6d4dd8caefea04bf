"""What the others may hold, and how they are likely to play.

A fixed number of tries is shared among the deals by how well each explains the play so far. Each
of the others' turns then splits the tries by how the network would play there.
"""

from twelve_chips.bots.bag import Bag, bag_of
from twelve_chips.bots.belief import Belief, Weighted
from twelve_chips.bots.evaluator import Evaluator
from twelve_chips.bots.odds import WHOLE, shares
from twelve_chips.bots.situation import Situation, opening_situation, situation_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import Work


class OpponentModel:
    def __init__(self, view: View, evaluator: Evaluator, sharpness: int, noise: int) -> None:
        """For `sharpness`, see `Evaluation.policy`. `noise` percent of moves count as random."""
        self._view, self._evaluator = view, evaluator
        self._sharpness, self._noise = sharpness, noise

    def likely_deals(self, limit: int, chance: Chance) -> Work[Weighted]:
        """Bayes' rule. The noise keeps a deal alive when someone plays unlike the network."""
        view, noise = self._view, self._noise
        belief = Belief(view.rules, situation_of(view), view.seat, bag_of(view.dealt))
        yield
        deals = belief.at_most(limit, chance)
        situation = opening_situation(view.rules.players, view.first_leader)
        hands = [sorted({world[seat] for world, _ in deals}) for seat in range(view.rules.players)]
        fits = [dict.fromkeys(possible, 1) for possible in hands]
        for seat, _, chip in view.steps:
            if len(hands[seat]) > 1:
                for dealt in hands[seat]:
                    yield
                    moves, odds = self._replies(situation, dealt)
                    liked = odds[moves.index(chip)] * (100 - noise)
                    fits[seat][dealt] *= 1 + (liked + noise * WHOLE // len(moves)) // 100
            situation = situation.after(chip)
        for seat, fit in enumerate(fits):
            deals = [(world, weight * fit[world[seat]]) for world, weight in deals]
        return deals

    def branches(self, situation: Situation, tries: Weighted) -> Work[dict[int, Weighted]]:
        """The tries, by the move that the seat to move makes in them."""
        if situation.taking and len(takes := situation.moves(0)) == 1:
            return {takes[0]: tries}
        branches: dict[int, Weighted] = {}
        # Remainders carry over from one move to the next, so no try is lost or made up.
        mark = (sum(situation.known) + situation.to_move + sum(situation.centre)) * 40503 % 65521
        replies: dict[Bag, tuple[tuple[int, ...], list[int]]] = {}
        for world, count in tries:
            if self._evaluator.should_yield():
                yield
            dealt = world[situation.to_move]
            if dealt not in replies:
                replies[dealt] = self._replies(situation, dealt)
            for move, odds in zip(*replies[dealt], strict=True):
                share, mark = divmod(mark + count * odds, WHOLE)
                if share:
                    branches.setdefault(move, []).append((world, share))
        return branches

    def _replies(self, situation: Situation, dealt: Bag) -> tuple[tuple[int, ...], list[int]]:
        moves = situation.moves(dealt)
        if len(moves) == 1:
            return moves, [WHOLE]
        return moves, self._evaluator.evaluate(situation, dealt).policy(self._sharpness)


def allocate_tries(count: int, deals: Weighted) -> Weighted:
    """So many tries, in proportion to the deals' weights."""
    tries, mark = [], WHOLE // 2
    for (world, _), share in zip(deals, shares([weight for _, weight in deals]), strict=True):
        given, mark = divmod(mark + share * count, WHOLE)
        if given:
            tries.append((world, given))
    return tries
