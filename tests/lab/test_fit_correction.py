import runpy
from itertools import product

import numpy as np
import pytest

from twelve_chips.bots.odds import WHOLE
from twelve_chips.coach import fitted
from twelve_chips.coach.correction import KNOTS
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.lab import fit_correction
from twelve_chips.lab.calibration import Forecast


def made_up(count):
    """They come true at 0.05 + 0.8 of the estimate, with odds half as good again a token."""
    rng = np.random.default_rng(1)
    estimates, lags = rng.integers(0, WHOLE, count), rng.integers(-2, 3, count)
    level = 0.05 + 0.8 * estimates / WHOLE
    odds = level / (1 - level) * 1.5**lags
    rows = zip(rng.random(count) < odds / (1 + odds), estimates, lags, strict=True)
    return [Forecast(0, won, estimate, lag, at % 4) for at, (won, estimate, lag) in enumerate(rows)]


def test_the_fit_finds_the_numbers_that_made_the_results():
    curve, token, chip = fit_correction.fit(made_up(20_000))
    assert curve == pytest.approx([50 + 0.8 * knot for knot in KNOTS], abs=35)
    assert (token, chip) == pytest.approx((1500, 1000), abs=50)


def test_the_command_writes_every_number_that_the_coach_reads(tmp_path, monkeypatch):
    monkeypatch.setattr(fit_correction, "run", lambda plan, *_: [[made_up(300)] for _ in plan])
    fit_correction.main(["--out", str(tmp_path / "fitted.py")])
    written = runpy.run_path(tmp_path / "fitted.py")["FITS"]
    assert written.keys() == fitted.FITS.keys() == {*product(PLAYER_COUNTS, SCORINGS)}
    assert {len(curve) for curve, _, _ in written.values()} == {len(KNOTS)}
