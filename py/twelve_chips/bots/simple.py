"""The levels that need no data."""

from twelve_chips.bots.bag import Bag, bag_of, total_of
from twelve_chips.bots.table import Table, table_of
from twelve_chips.bots.thought import Thought
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import LIMIT
from twelve_chips.engine.view import View


def rule_of_thumb(table: Table, dealt: Bag) -> int:
    seat = table.to_move
    moves = table.moves(dealt)
    total = total_of(table.hand(seat, dealt) + table.banks[seat])
    if table.taking:
        return max((chip for chip in moves if total + chip <= LIMIT), default=moves[0])
    return moves[-1] if total > LIMIT else moves[0]


def easy(view: View, chance: Chance) -> Thought[int]:
    moves = view.legal_moves()
    if chance.below(2):
        return moves[chance.below(len(moves))]
    return (yield from medium(view, chance))


def medium(view: View, chance: Chance) -> Thought[int]:
    yield
    return rule_of_thumb(table_of(view), bag_of(view.dealt))
