"""Judging decisions by what the player knew at the time."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from twelve_chips.coach.analysis import Verdict, Verdicts, best_move
from twelve_chips.engine.view import View

NOTABLE_POINTS = 5
"""A smaller difference between estimates is within their noise."""
COSTLIEST = 3


def percent(verdict: Verdict) -> int:
    """As shown. Only a proof gives 0 or 100."""
    shown = round(100 * verdict.chance)
    return shown if verdict.proof else min(99, max(1, shown))


def is_worse(verdict: Verdict, best: Verdict) -> bool:
    """Notably, or by giving up a sure win."""
    is_win_lost = best.proof == "win" and verdict.proof != "win"
    return is_win_lost or percent(best) - percent(verdict) >= NOTABLE_POINTS


def matters(verdicts: Verdicts) -> bool:
    best = verdicts[best_move(verdicts)]
    return any(is_worse(verdict, best) for verdict in verdicts.values())


class Decision(NamedTuple):
    round_index: int
    view: View
    chosen: int
    verdicts: Verdicts

    @property
    def step(self) -> int:
        return len(self.view.steps)

    @property
    def best(self) -> int:
        """The chosen move, if none is better."""
        best = best_move(self.verdicts)
        return self.chosen if self.verdicts[self.chosen] == self.verdicts[best] else best

    @property
    def cost(self) -> int:
        """In points: the difference of the two figures shown."""
        return percent(self.verdicts[self.best]) - percent(self.verdicts[self.chosen])

    @property
    def is_mistake(self) -> bool:
        return is_worse(self.verdicts[self.chosen], self.verdicts[self.best])

    @property
    def loses_sure_win(self) -> bool:
        return self.is_mistake and self.verdicts[self.best].proof == "win"


class Accuracy(NamedTuple):
    good: int
    mattered: int
    """The decisions at which some move would have been a mistake."""

    @property
    def percent(self) -> int | None:
        return round(100 * self.good / self.mattered) if self.mattered else None


def accuracy_of(decisions: Iterable[Decision]) -> Accuracy:
    weighty = [decision for decision in decisions if matters(decision.verdicts)]
    return Accuracy(sum(not decision.is_mistake for decision in weighty), len(weighty))


def costliest(decisions: Iterable[Decision]) -> list[Decision]:
    """The worst first."""
    mistakes = (decision for decision in decisions if decision.is_mistake)
    return sorted(mistakes, key=lambda decision: -decision.cost)[:COSTLIEST]


class Report(NamedTuple):
    """The review of one match, in short."""

    good: int
    mattered: int
    misses: Mapping[str, int]
    """By motive."""
