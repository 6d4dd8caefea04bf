"""How much can be won from `master` by someone who knows how it plays."""

from twelve_chips.bots import make_bot
from twelve_chips.bots.evaluator import evaluator_for
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.payoffs import payoffs_for
from twelve_chips.bots.search import Search
from twelve_chips.bots.trained import MASTER_SEARCH
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import finish

_BUDGET = 100
_SETTINGS = MASTER_SEARCH._replace(
    deals=_BUDGET * MASTER_SEARCH.deals,
    tries=_BUDGET * MASTER_SEARCH.tries,
    stop_below=48,
    compare_from=300,
    sharpness=300,
    noise=2,
)


class DeepSearchBot:
    """`master`'s search with a hundred times the tries, on every move at every turn."""

    def __init__(self, seed: int) -> None:
        self._master = make_bot("master", seed)

    def choose(self, view: View) -> int:
        moves = view.legal_moves()
        search = Search(view, finish(evaluator_for(view)), payoffs_for(view), _SETTINGS)
        values = dict(zip(moves, finish(search.values(moves, Chance("searcher"))), strict=True))
        # Leaving master's move only for a gain keeps most rounds paired, and the interval narrow.
        values[self._master.choose(view)] += WHOLE // 200
        return max(moves, key=values.__getitem__)
