"""Which puzzle comes next."""

from collections.abc import Sequence

from twelve_chips.coach.motives import Motive
from twelve_chips.engine.chance import Chance
from twelve_chips.features.puzzles.log import PuzzleLog
from twelve_chips.features.puzzles.puzzle import Listing

LESSON_LEVEL = 800
_NEAREST = 12


def next_puzzle(
    listings: Sequence[Listing], log: PuzzleLog, level: int, motive: Motive | None, after: int = 0
) -> int:
    """One near this level: a new one while any is left, then an unsolved one. Never `after`."""
    fitting = [each for each in listings if motive in (None, each.motive) and each.number != after]
    fresh = (
        [each for each in fitting if each.number not in log.tries]
        or [
            each
            for each in fitting
            if each.number not in log.solved and each.number not in log.shown
        ]
        or fitting
    )
    nearest = sorted(fresh, key=lambda each: abs(each.difficulty - level))[:_NEAREST]
    return nearest[Chance("next puzzle", len(log.tries), after).below(len(nearest))].number
