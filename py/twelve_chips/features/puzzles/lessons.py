"""The strategy lessons, and which puzzle comes next. A lesson's words are under `strategy.MOTIVE`.

A lesson is an idea, a worked example from the book, and then puzzles of its motive.
"""

from collections.abc import Sequence

from twelve_chips.coach.reasons import Motive
from twelve_chips.engine.chance import Chance
from twelve_chips.features.puzzles.log import PuzzleLog
from twelve_chips.features.puzzles.puzzle import Listing

EXAMPLES = {
    Motive.DODGE_RED: 236,
    Motive.FORCE_RED: 393,
    Motive.BIG_CHIP: 788,
    Motive.FINISH: 233,
    Motive.ALL_OVER: 76,
    Motive.BIG_HALF: 14,
}
"""Each lesson's puzzle, in the order in which the lessons are offered."""
LESSON_PUZZLES = 3
LESSON_STEPS = 1 + LESSON_PUZZLES
LESSON_LEVEL = 800
_NEAREST = 12


def next_puzzle(
    listings: Sequence[Listing], log: PuzzleLog, level: int, motive: Motive | None, after: int = 0
) -> int:
    """One near this level: a new one while any is left, then an unsolved one. Never `after`."""
    barred = {after, *EXAMPLES.values()}
    fitting = [
        each for each in listings if motive in (None, each.motive) and each.number not in barred
    ]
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
