"""One player against copies of another, on the same deals from every seat."""

from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.contests.interval import confidence_interval
from twelve_chips.contests.messages import TIME_LIMIT
from twelve_chips.contests.rounds import rotations
from twelve_chips.engine.rules import Rules
from twelve_chips.lab.arena_round import MoveCache, PlayedRound, play_round


class DealResult(NamedTuple):
    share: float
    seconds: list[float]
    """Processor time for the challenger's choices, then the defenders'."""
    choices: list[int]
    rounds: tuple[PlayedRound, ...] = ()
    """Those forfeited, or all if they were asked for."""


class Contest(NamedTuple):
    challenger: str
    defender: str
    rules: Rules
    seed: int
    limit: float = TIME_LIMIT
    keeps_games: bool = False

    def sample(self, index: int) -> DealResult:
        """One deal, with the challenger in each seat and each seat leading."""
        seats = range(self.rules.players)
        won, seconds, choices, kept = 0.0, [0.0, 0.0], [0, 0], []
        cache: MoveCache = {}
        for rotation in rotations(self.rules, self.seed, index):
            own = rotation.challenger
            names = [self.challenger if seat == own else self.defender for seat in seats]
            played = play_round(names, self.rules, rotation, self.limit, cache)
            won += played.share
            for seat, times in enumerate(played.seconds):
                seconds[seat != own] += sum(times)
                choices[seat != own] += len(times)
            if self.keeps_games or played.forfeit:
                kept.append(played)
        return DealResult(won / len(seats) ** 2, seconds, choices, tuple(kept))

    def summary(self, deals: Sequence[DealResult]) -> dict[str, object]:
        share = confidence_interval([deal.share for deal in deals])
        times = [
            sum(deal.seconds[side] for deal in deals)
            / max(1, sum(deal.choices[side] for deal in deals))
            for side in (0, 1)
        ]
        return {
            "challenger": self.challenger,
            "defender": self.defender,
            "rounds": len(deals) * self.rules.players**2,
            "share": round(share.mean, 4),
            "margin": round(share.margin, 4),
            "milliseconds": [round(1000 * time, 3) for time in times],
        }
