"""Rebuilds coach/fitted.py: `python -m twelve_chips.lab.fit_correction --help`.

The correction keeps the order of the moves, so the rounds do not depend on the numbers in force.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from twelve_chips.bots.odds import WHOLE
from twelve_chips.coach import fitted
from twelve_chips.coach.correction import KNOTS
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS, Rules
from twelve_chips.lab.arena import Plan, run
from twelve_chips.lab.calibration import Calibration, Forecast

SEEDS, ROUNDS = (9101, 9102), 6000
"""The rounds are for each seed, table size and scoring."""
_LEAST, _MOST = 0.002, 0.995


class Fit(NamedTuple):
    """All in thousandths."""

    curve: tuple[int, ...]
    for_a_token: int
    for_a_banked_chip: int


def fit(forecasts: Sequence[Forecast]) -> Fit:
    """By maximum likelihood, with the curve held rising and the mean error held at nought."""
    _, won, estimate, lag, banked = np.array(forecasts, float).T

    def chances(values: NDArray[np.float64]) -> NDArray[np.float64]:
        on_the_curve = np.interp(1000 * estimate / WHOLE, KNOTS, values[:-2])
        odds = on_the_curve / (1 - on_the_curve) * np.exp(values[-2] * lag + values[-1] * banked)
        return np.asarray(odds / (1 + odds))

    def surprise(values: NDArray[np.float64]) -> float:
        said = chances(values)
        return float(-np.log(np.where(won, said, 1 - said)).mean())

    values = scipy.optimize.minimize(
        surprise,
        np.array([*np.clip(np.array(KNOTS) / 1000, 0.01, 0.99), 0, 0]),
        method="SLSQP",
        bounds=[(_LEAST, _MOST)] * len(KNOTS) + [(-1, 1)] * 2,
        constraints=[
            scipy.optimize.NonlinearConstraint(lambda values: np.diff(values[:-2]), 0.01, 1),
            scipy.optimize.NonlinearConstraint(lambda values: (chances(values) - won).mean(), 0, 0),
        ],
        options={"ftol": 1e-12, "maxiter": 500},
    ).x
    *curve, token, chip = (round(1000 * each) for each in (*values[:-2], *np.exp(values[-2:])))
    return Fit(tuple(curve), token, chip)


def source_of(fits: dict[Rules, Fit]) -> str:
    rows = "".join(
        f'    ({rules.players}, "{rules.scoring}"): {tuple(each)},\n'
        for rules, each in fits.items()
    )
    return (
        '"""The numbers of the correction, in thousandths. lab/fit_correction.py writes them."""\n'
        f"\nFITS = {{\n{rows}}}\n"
        '"""By table size and scoring: how often the estimate at each knot came true, and what\n'
        'each token of lag and each chip in the biggest bank multiply the odds by."""\n'
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m twelve_chips.lab.fit_correction",
        description="Play rounds against masters, and fit the coach's correction to them.",
    )
    add = parser.add_argument
    add(
        "--rounds",
        type=int,
        default=ROUNDS,
        help="for each seed and table (default: %(default)s)",
    )
    add("--jobs", type=int, help="processes (default: one for each core)")
    add("--journal", type=Path, metavar="FOLDER", help="keep each round here, to go on from")
    add("--out", type=Path, default=Path(fitted.__file__), help="(default: coach/fitted.py)")
    options = parser.parse_args(arguments)
    if options.rounds < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--rounds and --jobs are 1 or more")
    if not options.out.parent.is_dir():
        parser.error(f"--out takes a file in a folder that exists, not {options.out}")
    every_rules = [Rules(players, scoring) for players in PLAYER_COUNTS for scoring in SCORINGS]
    plan: Plan = [
        ("fit", Calibration(rules, seed), options.rounds) for rules in every_rules for seed in SEEDS
    ]
    forecasts: dict[Rules, list[Forecast]] = {rules: [] for rules in every_rules}
    for (_, table, _), rounds in zip(plan, run(plan, options.jobs, options.journal), strict=True):
        forecasts[table.rules] += [forecast for each in rounds for forecast in each]
    if not all(forecasts.values()):
        parser.error("so few rounds gave no estimate to fit at some table")
    source = source_of({rules: fit(each) for rules, each in forecasts.items()})
    options.out.write_text(source, encoding="utf-8")
    print(source)


if __name__ == "__main__":
    main()
