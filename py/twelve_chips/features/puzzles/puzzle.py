"""A position with a sure win to find. The solver sits in seat 0."""

from typing import NamedTuple

from twelve_chips.coach.motives import Motive
from twelve_chips.engine.public import PublicRound
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import View

SOLVER = 0
MOTIVES = tuple(motive for motive in Motive if motive not in (Motive.EQUAL, Motive.GENERIC))


class Listing(NamedTuple):
    """What the book says of a puzzle, besides its position."""

    number: int
    motive: Motive
    difficulty: int
    """On the rating's scale."""


def moves_in(view: View) -> tuple[int, ...]:
    return tuple(step.chip for step in view.steps)


def view_after(view: View, *chips: int, seat: int | None = None) -> View:
    """With `seat`, the table is turned so that the viewer sits there. Tokens are left out."""
    seat = view.seat if seat is None else seat
    round_ = PublicRound(view.rules, (view.first_leader + seat - view.seat) % view.rules.players)
    for chip in (*moves_in(view), *chips):
        round_.apply(chip)
    return with_hand(round_.view(seat), view.dealt)
