"""The deals that a seat cannot rule out, and how likely each was to be dealt."""

from functools import lru_cache
from itertools import combinations

from twelve_chips.bots.bag import BLUES, REDS, Bag, bag_of, chips_in, values_in
from twelve_chips.bots.odds import drawn
from twelve_chips.bots.situation import Situation, World
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import DEALT_PER_COLOUR, Rules

Weighted = list[tuple[World, int]]


class Belief:
    """Red and blue chips are dealt apart, so each colour's possibilities are listed apart."""

    def __init__(self, rules: Rules, situation: Situation, seat: int, dealt: Bag) -> None:
        certain = tuple(
            dealt if other == seat else bag for other, bag in enumerate(situation.shown)
        )
        self._reds = _distributions(bag_of(rules.reds), tuple(bag & REDS for bag in certain))
        self._blues = _distributions(bag_of(rules.blues), tuple(bag & BLUES for bag in certain))

    def __len__(self) -> int:
        return len(self._reds) * len(self._blues)

    def worlds(self) -> Weighted:
        """Every possible deal, with a weight in proportion to its chance."""
        return [
            (_joined(reds, blues), red_ways * blue_ways)
            for reds, red_ways in self._reds
            for blues, blue_ways in self._blues
        ]

    def draw(self, chance: Chance) -> World:
        return _joined(_drawn(self._reds, chance), _drawn(self._blues, chance))

    def at_most(self, limit: int, chance: Chance) -> Weighted:
        """All the deals if they are few enough, or else a fair sample."""
        if len(self) <= limit:
            return self.worlds()
        return [(self.draw(chance), 1) for _ in range(limit)]


def _joined(reds: World, blues: World) -> World:
    return tuple(map(int.__add__, reds, blues))


def _drawn(distributions: Weighted, chance: Chance) -> World:
    return distributions[drawn([ways for _, ways in distributions], chance)][0]


@lru_cache(maxsize=256)
def _distributions(box: Bag, certain: World) -> Weighted:
    """Each way to deal one colour that gives every seat its `certain` chips."""
    partial: list[tuple[World, Bag]] = [((), box - sum(certain))]
    for bag in certain:
        missing = DEALT_PER_COLOUR - len(chips_in(bag))
        partial = [
            ((*hands, bag + extra), left - extra)
            for hands, left in partial
            for extra in sorted(set(map(bag_of, combinations(chips_in(left), missing))))
        ]
    # Twin chips held by two seats can be dealt in two ways, but held by one seat in one only.
    return [(hands, 1 << sum(len(values_in(hand)) - 1 for hand in hands)) for hands, _ in partial]
