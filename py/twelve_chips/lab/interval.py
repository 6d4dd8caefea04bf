"""A mean with its 95% interval."""

from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple


class Estimate(NamedTuple):
    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f} ± {100 * self.margin:.1f}"


def estimate(samples: Sequence[float]) -> Estimate:
    """Student's interval. The samples must be independent: one for each deal, not each round."""
    z, freedom = NormalDist().inv_cdf(0.975), len(samples) - 1
    # The Cornish-Fisher series for Student's t: within 1% from five samples up.
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    t += (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    return Estimate(fmean(samples), t * stdev(samples) / len(samples) ** 0.5)
