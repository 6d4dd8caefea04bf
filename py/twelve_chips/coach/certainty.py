"""Whether a fact follows a move whatever the rivals hold and do, or only in the likely lines."""

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.situation import situation_of
from twelve_chips.coach.facts import (
    OF_THE_TRICK,
    Fact,
    Kind,
    Playout,
    facts_of_the_trick,
    playout_of,
    trick_length,
)
from twelve_chips.engine.view import View

_MOST_TRICKS = 24
"""Past this many ways for the trick to go, a fact is not called certain."""


def is_certain(view: View, fact: Fact, line: Playout) -> bool:
    """The seat itself moves as in the line where it can. Only this trick is looked at."""
    start, dealt = situation_of(view), bag_of(view.dealt)
    length = trick_length(start)
    pending, left = [(start.after(line.moves[0]), line.moves[:1])], _MOST_TRICKS
    while pending:
        situation, moves = pending.pop()
        if len(moves) < length:
            chips = situation.possible_moves(view.rules, view.seat, dealt)
            if situation.to_move == view.seat:
                chips = tuple(chip for chip in chips if _takes(line, view.seat, chip)) or chips
            pending += [(situation.after(chip), (*moves, chip)) for chip in chips]
            continue
        left -= 1
        if fact.kind in OF_THE_TRICK:
            holds = fact in facts_of_the_trick(start, moves)
        else:
            belief = Belief(view.rules, situation, view.seat, dealt)
            left -= len(belief)
            holds = (left >= 0 and situation.is_over) and all(
                fact in playout_of(view.rules.scoring, start, world, moves).facts
                for world, _ in belief.worlds()
            )
        if not holds or left < 0:
            return False
    return True


def _takes(line: Playout, seat: int, chip: int) -> bool:
    return any(Fact(kind, seat, chip) in line.facts for kind in (Kind.BANKS, Kind.PICKS))
