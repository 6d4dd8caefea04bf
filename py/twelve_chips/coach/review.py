"""Judging decisions by what the player knew at the time."""

from collections.abc import Iterable
from typing import NamedTuple

from twelve_chips.coach.advice import best_move
from twelve_chips.engine.view import View

# A smaller loss is within the noise of the estimate.
NOTABLE_LOSS = 0.05
MARKS_PER_ROUND = 3


class Decision(NamedTuple):
    view: View
    chosen: int
    chances: dict[int, float]

    @property
    def step(self) -> int:
        return len(self.view.steps)

    @property
    def best(self) -> int:
        return best_move(self.chances)

    @property
    def loss(self) -> float:
        return self.chances[self.best] - self.chances[self.chosen]


def costliest(decisions: Iterable[Decision]) -> list[Decision]:
    """The few that cost the most, in the order played."""
    notable = [decision for decision in decisions if decision.loss >= NOTABLE_LOSS]
    worst = sorted(notable, key=lambda decision: -decision.loss)[:MARKS_PER_ROUND]
    return sorted(worst, key=lambda decision: decision.step)
