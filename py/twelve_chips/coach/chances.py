"""Each legal move's chance to win the round, from one seat's view alone."""

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.simple import rule_of_thumb
from twelve_chips.bots.table import table_of
from twelve_chips.bots.thought import Thought, moves_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.scoring import winners_of
from twelve_chips.engine.view import View

ASSUMED_LEVEL = "medium"


def chances(view: View) -> Thought[dict[int, float]]:
    """A shared win counts as a win, since it earns a token."""
    won = dict.fromkeys(moves_of(view), 0)
    start = table_of(view)
    worlds = Belief(view.rules, start, view.seat, bag_of(view.dealt)).at_most(36, Chance("hint"))
    for world, weight in worlds:
        yield
        for move in won:
            table = start.after(move)
            while not table.is_over:
                table = table.after(rule_of_thumb(table, world[table.to_move]))
            won[move] += weight * (view.seat in winners_of(view.rules.scoring, table.sums(world)))
    whole = sum(weight for _, weight in worlds)
    return {move: weight / whole for move, weight in won.items()}
