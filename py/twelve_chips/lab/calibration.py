"""Whether the hint's estimates come true, for a player who follows the coach against masters."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from twelve_chips.coach.analysis import analyse, best_move
from twelve_chips.engine.rules import Rules
from twelve_chips.lab.seeded_round import SeededRound


class Forecast(NamedTuple):
    chance: float
    won: bool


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
                verdicts = analyse(view)
                move = seeded.any_move() if until_tried == -1 else best_move(verdicts)
                said.append(verdicts[move])
            else:
                move = seeded.master.choose(view)
            seeded.round.apply(move)
        won = seat in seeded.round.result().winners
        return [Forecast(verdict.chance, won) for verdict in said if verdict.proof is None]

    def summary(self, rounds: Sequence[list[Forecast]]) -> dict[str, object]:
        tenths: list[list[Forecast]] = [[] for _ in range(10)]
        for forecasts in rounds:
            for forecast in forecasts:
                tenths[min(int(10 * forecast.chance), 9)].append(forecast)
        return {
            "tenths": [
                {
                    "decisions": len(tenth),
                    "said": round(fmean(said for said, _ in tenth), 4) if tenth else 0,
                    "won": round(fmean(won for _, won in tenth), 4) if tenth else 0,
                }
                for tenth in tenths
            ]
        }
