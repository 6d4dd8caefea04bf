"""The levels that need no data."""

from twelve_chips.bots.bag import Bag, bag_of, total_of
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.payoffs import payoff_of, payoffs_for
from twelve_chips.bots.situation import Situation, situation_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import LIMIT
from twelve_chips.engine.view import View
from twelve_chips.work import Work

_MEDIUM_GUESSES = 6


def random(view: View, chance: Chance) -> Work[int]:
    yield
    moves = view.legal_moves()
    return moves[chance.below(len(moves))]


def easy(view: View, chance: Chance) -> Work[int]:
    """Mostly watches only its own sum, or goes for the biggest chip. It seldom looks ahead."""
    mood = chance.below(6)
    if mood == 0:
        return view.legal_moves()[-1]
    return (yield from _played_out(view, chance, guesses=int(mood <= 2)))


def medium(view: View, chance: Chance) -> Work[int]:
    return _played_out(view, chance, _MEDIUM_GUESSES)


def _played_out(view: View, chance: Chance, guesses: int) -> Work[int]:
    """Guesses the hidden chips, and plays each move out to the end by the rule of thumb."""
    start, dealt = situation_of(view), bag_of(view.dealt)
    payoffs = payoffs_for(view)
    moves = start.moves(dealt)
    totals = dict.fromkeys(moves, 0)
    for world, weight in Belief(view.rules, start, view.seat, dealt).at_most(guesses, chance):
        yield
        for move in moves:
            situation = start.after(move)
            while not situation.is_over:
                hand = world[situation.to_move]
                situation = situation.after(rule_of_thumb(situation, hand, situation.moves(hand)))
            totals[move] += weight * payoff_of(view, situation.sums(world), payoffs)
    best = max(totals.values())
    return rule_of_thumb(start, dealt, tuple(move for move in moves if totals[move] == best))


def rule_of_thumb(situation: Situation, dealt: Bag, moves: tuple[int, ...]) -> int:
    if len(moves) == 1:
        return moves[0]
    seat = situation.to_move
    total = total_of(situation.hand(seat, dealt) + situation.banks[seat])
    if situation.taking:
        return max((chip for chip in moves if total + chip <= LIMIT), default=moves[0])
    return moves[-1] if total > LIMIT else moves[0]
