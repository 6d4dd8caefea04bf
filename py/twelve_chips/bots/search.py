"""Looking ahead over the deals that a seat cannot rule out.

A fixed number of tries is shared among the deals by how well each explains the play so far.
Each of the others' turns splits the tries by how the network would play there. The seat's own
later moves are chosen for all the deals at once, so it never counts on seeing a hidden chip.
"""

from collections.abc import Iterable
from typing import NamedTuple

from twelve_chips.bots.bag import Bag, bag_of
from twelve_chips.bots.belief import Belief, Weighted
from twelve_chips.bots.instinct import Glance, Instinct
from twelve_chips.bots.odds import LOG_UNIT, WHOLE, shares
from twelve_chips.bots.situation import Situation, opening_situation, situation_of
from twelve_chips.bots.stakes import worth_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import Work

_WORK_PER_SLICE = 16
_WORTH_COMPARING = 2 * LOG_UNIT


class Effort(NamedTuple):
    deals: int
    """With more possible deals than this, a sample is used."""
    tries: int
    stop_below: int
    """A line with fewer tries ends at the seat's next choice, in the network's estimate."""
    compare_from: int
    """With this many tries, the seat's later moves are compared and not just taken on trust."""
    sharpness: int
    """How closely the others are taken to follow the network: see `Glance.policy`."""
    doubt: int
    """The percentage of the others' past moves that is put down to whim."""


class Search:
    def __init__(
        self, view: View, instinct: Instinct, worths: tuple[int, ...], effort: Effort
    ) -> None:
        """`worths` are by set of winners, as in `stakes`."""
        self._view, self._instinct, self._worths, self._effort = view, instinct, worths, effort
        self._dealt = bag_of(view.dealt)
        self._start = situation_of(view)
        self._work = 0
        self.left_the_trick = False
        """Whether any line so far went on into another trick."""

    def values(self, moves: Iterable[int], chance: Chance) -> Work[list[int]]:
        """What each move is expected to be worth."""
        situation = self._start
        belief = Belief(self._view.rules, situation, self._view.seat, self._dealt)
        yield
        deals = belief.at_most(self._effort.deals, chance)
        yield
        deals = yield from self._weighed(deals)
        tries, mark = [], WHOLE // 2
        for (world, _), share in zip(deals, shares([weight for _, weight in deals]), strict=True):
            count, mark = divmod(mark + share * self._effort.tries, WHOLE)
            if count:
                tries.append((world, count))
        values = []
        for move in moves:
            values.append(
                (yield from self._total(situation.after(move), tries)) // self._effort.tries
            )
        return values

    def _weighed(self, deals: Weighted) -> Work[Weighted]:
        """Bayes' rule. The doubt keeps a deal alive when someone plays unlike the network."""
        view, doubt = self._view, self._effort.doubt
        situation = opening_situation(view.rules.players, view.first_leader)
        hands = [sorted({world[seat] for world, _ in deals}) for seat in range(view.rules.players)]
        fits = [dict.fromkeys(possible, 1) for possible in hands]
        for seat, _, chip in view.steps:
            if len(hands[seat]) > 1:
                for dealt in hands[seat]:
                    moves, odds = self._replies(situation, dealt)
                    liked = odds[moves.index(chip)] * (100 - doubt)
                    fits[seat][dealt] *= 1 + (liked + doubt * WHOLE // len(moves)) // 100
                    if self._tired():
                        yield
            situation = situation.after(chip)
        for seat, fit in enumerate(fits):
            deals = [(world, weight * fit[world[seat]]) for world, weight in deals]
        return deals

    def _total(self, situation: Situation, tries: Weighted) -> Work[int]:
        """The worth of this position, added up over the tries that reach it."""
        if self._tired():
            yield
        while situation.to_move == self._view.seat or situation.taking:
            moves = situation.moves(self._dealt)
            if len(moves) != 1:
                break
            situation = situation.after(moves[0])
        if situation.is_over:
            view, worths = self._view, self._worths
            return sum(
                count * worth_of(view, situation.sums(world), worths) for world, count in tries
            )
        if not situation.taking and (self._start.taking or situation.banks != self._start.banks):
            self.left_the_trick = True
        if situation.to_move == self._view.seat:
            return (yield from self._own_turn(situation, tries))
        return (yield from self._others_turn(situation, tries))

    def _own_turn(self, situation: Situation, tries: Weighted) -> Work[int]:
        glance = self._instinct.glance(situation, self._dealt)
        count = sum(count for _, count in tries)
        if count < self._effort.stop_below:
            return count * glance.expected(self._worths)
        compare = count >= self._effort.compare_from
        best = 0
        for move in contenders(glance, _WORTH_COMPARING) if compare else [glance.best()]:
            best = max(best, (yield from self._total(situation.after(move), tries)))
            if best == count * WHOLE:
                break
        return best

    def _others_turn(self, situation: Situation, tries: Weighted) -> Work[int]:
        branches: dict[int, Weighted] = {}
        # Remainders carry over from one move to the next, so no try is lost or made up.
        mark = (sum(situation.known) + situation.to_move + sum(situation.centre)) * 40503 % 65521
        for world, count in tries:
            for move, odds in zip(*self._replies(situation, world[situation.to_move]), strict=True):
                share, mark = divmod(mark + count * odds, WHOLE)
                if share:
                    branches.setdefault(move, []).append((world, share))
            if self._tired():
                yield
        total = 0
        for move, reaching in branches.items():
            total += yield from self._total(situation.after(move), reaching)
        return total

    def _replies(self, situation: Situation, dealt: Bag) -> tuple[tuple[int, ...], list[int]]:
        moves = situation.moves(dealt)
        if len(moves) == 1:
            return moves, [WHOLE]
        return moves, self._instinct.glance(situation, dealt).policy(self._effort.sharpness)

    def _tired(self) -> bool:
        self._work += 1
        return not self._work % _WORK_PER_SLICE


def contenders(glance: Glance, gap: int) -> list[int]:
    """The moves whose liking is within `gap` of the best, best first."""
    ranked = sorted(zip(glance.likings, glance.moves, strict=True), reverse=True)
    return [move for liking, move in ranked if ranked[0][0] - liking <= gap]
