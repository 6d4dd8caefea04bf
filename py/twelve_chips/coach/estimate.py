"""The chance of a token after a move that cannot be proved to win or to lose."""

from twelve_chips.bots.belief import Weighted
from twelve_chips.bots.instinct import instinct_for
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.search import Effort, Search
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import Work

_EFFORT = Effort(deals=36, tries=32, stop_below=10, compare_from=32, sharpness=100, doubt=5)


class Estimator:
    def __init__(self, view: View, deals: int) -> None:
        self._view = view
        self._ready: tuple[Search, Weighted] | None = None

    def chance(self, before: Situation, move: int) -> Work[float]:
        if self._ready is None:
            view = self._view
            wins = tuple(WHOLE * (mask & 1) for mask in range(1, 1 << view.rules.players))
            search = Search(view, (yield from instinct_for(view)), wins, _EFFORT)
            self._ready = search, (yield from search.likely_deals(Chance("analysis")))
        search, deals = self._ready
        value = yield from search.value(before.after(move), deals)
        return 0.02 + 0.9 * value / WHOLE
