"""A mean with its 95% interval."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import scipy  # It loads `stats` on first use, which the arena's many processes never reach.


class ConfidenceInterval(NamedTuple):
    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f} ± {100 * self.margin:.1f}"


def confidence_interval(samples: Sequence[float]) -> ConfidenceInterval:
    """Student's interval. The samples must be independent: one for each deal, not each round."""
    margin = scipy.stats.t.ppf(0.975, len(samples) - 1) * scipy.stats.sem(samples)
    return ConfidenceInterval(fmean(samples), float(margin))
