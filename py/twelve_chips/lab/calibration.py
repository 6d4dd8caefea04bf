"""Whether the hint's estimates come true, for a player who follows the coach against masters."""

from collections.abc import Sequence
from math import fsum, hypot
from statistics import fmean
from typing import NamedTuple

from twelve_chips.coach.analysis import Analysis, best_move
from twelve_chips.coach.correction import biggest_bank, lag_of
from twelve_chips.engine.rules import Rules
from twelve_chips.lab.seeded_round import SeededRound
from twelve_chips.work import finish


class Forecast(NamedTuple):
    chance: float
    won: bool
    estimate: int
    lag: int
    banked: int
    """These three are what the correction made the chance from."""


def mean_error(rounds: Sequence[list[Forecast]]) -> list[float]:
    """Of the estimates, with its standard error. A round's decisions share its result."""
    count = sum(map(len, rounds)) or 1
    errors = [fsum(each.chance - each.won for each in forecasts) for forecasts in rounds]
    mean = fsum(errors) / count
    spread = hypot(*(error - mean * len(each) for error, each in zip(errors, rounds, strict=True)))
    return [round(mean, 4), round(spread / count, 4)]


class Calibration(NamedTuple):
    rules: Rules
    seed: int

    def sample(self, index: int) -> list[Forecast]:
        """The estimates for the moves that one seat made in one round. Proofs are left out.

        The hint rates every move, so one early choice is made at random. Estimates are taken from
        that choice on, since those before it could not know of it.
        """
        seeded = SeededRound(self.rules, self.seed, index)
        seat, until_tried = index % self.rules.players, seeded.chance.below(self.rules.players + 2)
        said = []
        while moves := seeded.round.legal_moves():
            view = seeded.view()
            is_a_choice = view.seat == seat and len(moves) > 1
            until_tried -= is_a_choice
            if is_a_choice and until_tried < 0:
                analysis = Analysis(view)
                verdicts = finish(analysis.run())
                move = seeded.any_move() if until_tried == -1 else best_move(verdicts)
                if estimate := analysis.estimates.get(move):
                    inputs = estimate.value, lag_of(view), biggest_bank(view)
                    said.append((verdicts[move].chance, inputs))
            else:
                move = seeded.master.choose(view)
            seeded.round.apply(move)
        won = seat in seeded.round.result().winners
        return [Forecast(chance, won, *inputs) for chance, inputs in said]

    def summary(self, rounds: Sequence[list[Forecast]]) -> dict[str, object]:
        tenths: list[list[Forecast]] = [[] for _ in range(10)]
        for forecasts in rounds:
            for forecast in forecasts:
                tenths[min(int(10 * forecast.chance), 9)].append(forecast)
        return {
            "rounds": len(rounds),
            "error": mean_error(rounds),
            "tenths": [
                {
                    "decisions": len(tenth),
                    "said": round(fmean(each.chance for each in tenth), 4) if tenth else 0,
                    "won": round(fmean(each.won for each in tenth), 4) if tenth else 0,
                }
                for tenth in tenths
            ],
        }
