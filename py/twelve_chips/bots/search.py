"""Looking ahead over the deals that a seat cannot rule out.

The others play as in `rivals`. The seat's own later moves are chosen for all the deals at once, so
it never counts on seeing a hidden chip.
"""

from collections.abc import Iterable
from typing import NamedTuple

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Weighted
from twelve_chips.bots.instinct import Glance, Instinct
from twelve_chips.bots.odds import LOG_UNIT, WHOLE
from twelve_chips.bots.rivals import Rivals, shared_out
from twelve_chips.bots.situation import Situation, situation_of
from twelve_chips.bots.stakes import worth_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import Work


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
    breadth: int = 2 * LOG_UNIT
    """A later move is compared if its liking is within this of the best."""


class Search:
    def __init__(
        self, view: View, instinct: Instinct, worths: tuple[int, ...], effort: Effort
    ) -> None:
        """`worths` are by set of winners, as in `stakes`."""
        self._view, self._instinct, self._worths, self._effort = view, instinct, worths, effort
        self._dealt = bag_of(view.dealt)
        self._start = situation_of(view)
        self._rivals = Rivals(view, instinct, effort.sharpness, effort.doubt)

    def values(self, moves: Iterable[int], chance: Chance) -> Work[list[int]]:
        """What each move is expected to be worth."""
        deals = yield from self.likely_deals(chance)
        values = []
        for move in moves:
            values.append((yield from self.value(self._start.after(move), deals)))
        return values

    def likely_deals(self, chance: Chance) -> Work[Weighted]:
        return self._rivals.likely_deals(self._effort.deals, chance)

    def value(self, situation: Situation, deals: Weighted) -> Work[int]:
        """What a position that the seat's own moves lead to is expected to be worth."""
        tries = self._effort.tries
        return (yield from self._total(situation, shared_out(tries, deals))) // tries

    def _total(self, situation: Situation, tries: Weighted) -> Work[int]:
        """The worth of this position, added up over the tries that reach it."""
        if self._instinct.is_due_a_pause():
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
        if situation.to_move == self._view.seat:
            return (yield from self._own_turn(situation, tries))
        total = 0
        for move, reaching in (yield from self._rivals.branches(situation, tries)).items():
            total += yield from self._total(situation.after(move), reaching)
        return total

    def _own_turn(self, situation: Situation, tries: Weighted) -> Work[int]:
        glance = self._instinct.glance(situation, self._dealt)
        count = sum(count for _, count in tries)
        if count < self._effort.stop_below:
            return count * glance.expected(self._worths)
        compare = count >= self._effort.compare_from
        best = 0
        for move in contenders(glance, self._effort.breadth) if compare else [glance.best()]:
            best = max(best, (yield from self._total(situation.after(move), tries)))
            if best == count * WHOLE:
                break
        return best


def contenders(glance: Glance, gap: int) -> list[int]:
    """The moves whose liking is within `gap` of the best, best first."""
    ranked = sorted(zip(glance.likings, glance.moves, strict=True), reverse=True)
    return [move for liking, move in ranked if ranked[0][0] - liking <= gap]
