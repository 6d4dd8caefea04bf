"""Each legal move's chance to win the round, from one seat's view alone."""

from twelve_chips.bots.instinct import Instinct
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.search import Effort, Search
from twelve_chips.bots.thought import Thought, moves_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View

ASSUMED_LEVEL = "master"
"""The chances hold if everyone, the viewer too, plays on like this bot."""
_EFFORT = Effort(deals=36, tries=48, stop_below=10, compare_from=48, sharpness=100, doubt=5)


def chances(view: View) -> Thought[dict[int, float]]:
    """A shared win counts as a win, since it earns a token. Needs the bots' data."""
    return _chances(view, moves_of(view))


def _chances(view: View, moves: list[int]) -> Thought[dict[int, float]]:
    wins = tuple(WHOLE * (mask & 1) for mask in range(1, 1 << view.rules.players))
    search = Search(view, Instinct(view.rules, view.tokens), wins, _EFFORT)
    values = yield from search.values(moves, Chance("chances"))
    return {move: value / WHOLE for move, value in zip(moves, values, strict=True)}
