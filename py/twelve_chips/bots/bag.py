"""A handful of chips as one integer, two bits a value, so that bags add and subtract."""

from collections.abc import Iterable
from functools import cache, lru_cache

Bag = int
ONE = (0, *(1 << 2 * place for place in range(12)))
"""The bag that holds just this chip."""


def bag_of(chips: Iterable[int]) -> Bag:
    return sum(map(ONE.__getitem__, chips))


def count_in(bag: Bag, chip: int) -> int:
    return bag >> 2 * (chip - 1) & 3


# Bounded, because the chips still unseen can be any of tens of thousands of bags.
@lru_cache(maxsize=4096)
def chips_in(bag: Bag) -> tuple[int, ...]:
    return tuple(chip for chip in range(1, 13) for _ in range(count_in(bag, chip)))


@cache
def values_in(bag: Bag) -> tuple[int, ...]:
    """Sorted and distinct."""
    return tuple(chip for chip in range(1, 13) if count_in(bag, chip))


@cache
def total_of(bag: Bag) -> int:
    return sum(chips_in(bag))


REDS = 3 * bag_of(range(4, 10))
BLUES = 3 * bag_of((1, 2, 3, 10, 11, 12))
"""Masks: `bag & REDS` is the red chips of a bag."""
