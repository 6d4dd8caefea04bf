"""Whether the hint's chances come true, when everyone plays as the hint assumes."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from twelve_chips.bots import make_bot
from twelve_chips.coach.chances import ASSUMED_LEVEL, chances_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import seeded_deal
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import TOKENS_TO_WIN, Rules
from twelve_chips.engine.view import View
from twelve_chips.work import finish

_HINTS_PER_ROUND = 6
_EARLY_CHOICES_PER_SEAT = 4


class Forecast(NamedTuple):
    chance: float
    won: bool


class Calibration(NamedTuple):
    rules: Rules
    seed: int

    def sample(self, index: int) -> list[Forecast]:
        """A few hints from one round, at a random score in the match.

        The hint rates every move, so one early choice is made at random. Hints are taken from
        that choice on, since those before it could not know of it.
        """
        seats = range(self.rules.players)
        chance = Chance("calibration", self.seed, index)
        tokens = tuple(chance.below(TOKENS_TO_WIN) for _ in seats)
        bot = make_bot(ASSUMED_LEVEL, chance.below(1 << 64))
        round_ = Round(self.rules, seeded_deal(self.rules, self.seed, index))
        tried = chance.below(_EARLY_CHOICES_PER_SEAT * len(seats))
        made: list[tuple[View, int]] = []
        while moves := round_.legal_moves():
            view = round_.view(round_.to_move)._replace(tokens=tokens)
            move = moves[0]
            if len(moves) > 1:
                move = moves[chance.below(len(moves))] if len(made) == tried else bot.choose(view)
                made.append((view, move))
            round_.apply(move)
        asked = made[tried : tried + 1] + chance.shuffled(made[tried + 1 :])[: _HINTS_PER_ROUND - 1]
        winners = round_.result().winners
        return [
            Forecast(finish(chances_of(view, [move]))[move], view.seat in winners)
            for view, move in asked
        ]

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
