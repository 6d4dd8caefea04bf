"""Each legal move's chance to win the round, from one seat's view alone."""

from itertools import pairwise

from twelve_chips.bots.instinct import instinct_for
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.search import Effort, Search
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View, moves_of
from twelve_chips.work import Work

ASSUMED_LEVEL = "master"
"""The chances hold if everyone, the viewer too, plays on like this bot."""
_EFFORT = Effort(deals=36, tries=48, stop_below=10, compare_from=48, sharpness=100, doubt=5)
# The search has the others play at a glance, but master looks ahead and spoils some winning lines.
# The search's chances, and about how often they came true in tuning with three and four players.
_SEEN_TO_WIN = (
    (0, 0.015),
    (0.02, 0.065),
    (0.13, 0.125),
    (0.28, 0.22),
    (0.38, 0.34),
    (0.46, 0.47),
    (0.57, 0.535),
    (0.72, 0.56),
    (0.87, 0.615),
    (0.95, 0.69),
    (0.99, 0.79),
    (1, 0.88),
)


def chances(view: View) -> Work[dict[int, float]]:
    """A shared win counts as a win, since it earns a token. Needs the bots' data."""
    return chances_of(view, moves_of(view))


def chances_of(view: View, moves: list[int]) -> Work[dict[int, float]]:
    """A move's chance does not depend on which others are asked for."""
    wins = tuple(WHOLE * (mask & 1) for mask in range(1, 1 << view.rules.players))
    instinct = yield from instinct_for(view)
    found = {}
    for move in moves:
        search = Search(view, instinct, wins, _EFFORT)
        (value,) = yield from search.values([move], Chance("chances"))
        in_doubt = search.left_the_trick and view.rules.players > 2
        found[move] = _tempered(value / WHOLE) if in_doubt else value / WHOLE
    return found


def _tempered(chance: float) -> float:
    (low, shown_low), (high, shown_high) = next(
        span for span in pairwise(_SEEN_TO_WIN) if chance <= span[1][0]
    )
    return shown_low + (shown_high - shown_low) * (chance - low) / (high - low)
