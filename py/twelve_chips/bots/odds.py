"""Chances as whole numbers out of `WHOLE`: floats may round differently on another Python."""

from collections.abc import Sequence
from itertools import accumulate

from twelve_chips.engine.chance import Chance

WHOLE = 1 << 16
LOG_UNIT = 16
"""Logarithms are counted in sixteenths."""
_EXP_OF_MINUS = tuple(
    accumulate(range(12 * LOG_UNIT), lambda x, _: x * 61565 >> 16, initial=1 << 30)
)


def shares(weights: Sequence[int]) -> list[int]:
    """In proportion to the weights, and adding up to exactly `WHOLE`."""
    total = sum(weights)
    parts = [weight * WHOLE // total for weight in weights]
    parts[weights.index(max(weights))] += WHOLE - sum(parts)
    return parts


def softmax(logs: Sequence[int]) -> list[int]:
    top, reach = max(logs), len(_EXP_OF_MINUS)
    return shares([_EXP_OF_MINUS[top - log] if top - log < reach else 0 for log in logs])


def drawn(weights: Sequence[int], chance: Chance) -> int:
    """An index, with a chance in proportion to its weight."""
    mark = chance.below(sum(weights))
    return next(index for index, reached in enumerate(accumulate(weights)) if reached > mark)
