"""What one seat has seen. Bots, hints and the page get this and nothing else."""

from enum import StrEnum
from typing import NamedTuple

from twelve_chips.engine.deal import Hands
from twelve_chips.engine.rules import TOKENS_TO_WIN, Rules, takeable


class Phase(StrEnum):
    """Each equals its string, and prints as it, even inside a view."""

    PLAY = "play"
    TAKE = "take"
    OVER = "over"

    __repr__ = str.__repr__


class Step(NamedTuple):
    seat: int
    phase: Phase
    chip: int


class Colours(NamedTuple):
    red: int
    blue: int


class View(NamedTuple):
    rules: Rules
    seat: int
    phase: Phase
    to_move: int
    leader: int
    """Who leads this trick; from the first take on, its winner."""
    first_leader: int
    dealt: tuple[int, ...]
    hand: tuple[int, ...]
    colours: tuple[Colours, ...]
    """Every seat's hand, by colour."""
    banks: Hands
    centre: tuple[int, ...]
    """In the order played."""
    steps: tuple[Step, ...]
    """Every play and take of this round."""
    tokens: tuple[int, ...]
    """All zero in the view of a lone round."""

    def legal_moves(self) -> list[int]:
        """Empty unless it is this seat's turn."""
        if self.phase == Phase.OVER or self.to_move != self.seat:
            return []
        return sorted(set(self.hand)) if self.phase == Phase.PLAY else takeable(self.centre)

    @property
    def total(self) -> int:
        """The sum of this seat's hand and bank."""
        return sum(self.hand) + sum(self.banks[self.seat])


def full_match_tokens(view: View) -> tuple[int, ...]:
    """What the seats would hold in a match to three tokens, with as many still to win."""
    return tuple(count + TOKENS_TO_WIN - view.rules.tokens_to_win for count in view.tokens)


def moves_of(view: View) -> list[int]:
    """The moves to think about, or a ValueError that says why there are none."""
    if not isinstance(view, View):
        raise ValueError(
            f"expected one seat's view, such as round.view(seat), not {type(view).__name__}"
        )
    if view.phase == Phase.OVER:
        raise ValueError("there is no move to choose: the round is over")
    if view.to_move != view.seat:
        raise ValueError(
            f"there is no move to choose: this is the view of seat {view.seat}, "
            f"and it is the turn of seat {view.to_move}"
        )
    return view.legal_moves()
