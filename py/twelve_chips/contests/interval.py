"""A mean with its 95% interval. SciPy is neither in the base package nor in the page."""

from collections.abc import Sequence
from functools import cache
from math import cos, fsum, pi, sin, sqrt, tan
from typing import NamedTuple

_LEVEL = 0.95


class ConfidenceInterval(NamedTuple):
    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f} ± {100 * self.margin:.1f}"


def _share_within(angle: float, freedom: int) -> float:
    """Of Student's distribution, within sqrt(freedom) * tan(angle) of zero: a finite series."""
    is_odd, total = freedom % 2, 0.0
    term = cos(angle) if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if is_odd else sin(angle) * total


@cache
def _critical_value(freedom: int) -> float:
    low, high = 0.0, pi / 2
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if _share_within(middle, freedom) < _LEVEL else (low, middle)
    return sqrt(freedom) * tan(low)


def confidence_interval(samples: Sequence[float]) -> ConfidenceInterval:
    """Student's interval. The samples must be independent: one for each deal, not each round."""
    count = len(samples)
    mean = fsum(samples) / count
    variance = fsum((sample - mean) ** 2 for sample in samples) / (count - 1)
    return ConfidenceInterval(mean, _critical_value(count - 1) * sqrt(variance / count))
