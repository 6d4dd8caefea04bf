"""What everybody at the table knows, in a form that is quick to look ahead from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from twelve_chips.bots.bag import BLUES, ONE, REDS, Bag, bag_of, chips_in, total_of, values_in
from twelve_chips.engine.rules import CHIPS_PER_SEAT, DEALT_PER_COLOUR, Rules
from twelve_chips.engine.view import View

World = tuple[Bag, ...]
"""The chips dealt to each seat. With a `Situation`, it fixes the whole position."""


class Situation(NamedTuple):
    shown: tuple[Bag, ...]
    """The chips that each seat is known to have been dealt, because it has played them."""
    known: tuple[Bag, ...]
    """The chips that each seat was seen to take and still holds."""
    banks: tuple[Bag, ...]
    centre: tuple[int, ...]
    leader: int
    to_move: int
    taking: bool

    @property
    def is_over(self) -> bool:
        return not self.centre and len(chips_in(self.banks[self.leader])) == CHIPS_PER_SEAT

    @property
    def is_late(self) -> bool:
        """Someone is within two tricks of ending the round, so a short proof may be there."""
        return any(len(chips_in(bank)) >= CHIPS_PER_SEAT - 2 for bank in self.banks)

    def hand(self, seat: int, dealt: Bag) -> Bag:
        return dealt - self.shown[seat] + self.known[seat]

    def moves(self, dealt: Bag) -> tuple[int, ...]:
        """For the seat to move, if it was dealt these chips."""
        if self.taking:
            centre = bag_of(self.centre)
            return values_in(centre & REDS or centre)
        return values_in(self.hand(self.to_move, dealt))

    def possible_moves(self, rules: Rules, viewer: int, dealt: Bag) -> tuple[int, ...]:
        """All that the seat to move could make in some deal, for a viewer dealt these chips."""
        seat, shown = self.to_move, self.shown
        if self.taking or seat == viewer:
            return self.moves(dealt)
        unseen = bag_of(rules.reds + rules.blues) - dealt - sum(shown) + shown[viewer]
        possible = self.known[seat]
        for colour in (REDS, BLUES):
            if len(chips_in(shown[seat] & colour)) < DEALT_PER_COLOUR:
                possible += unseen & colour
        return values_in(possible)

    def sums(self, world: World) -> tuple[int, ...]:
        return tuple(
            total_of(self.hand(seat, dealt) + self.banks[seat]) for seat, dealt in enumerate(world)
        )

    def after(self, chip: int) -> "Situation":
        shown, known, banks, centre, leader, seat, taking = self
        players = len(shown)
        following = (seat + 1) % players
        if taking:
            place = centre.index(chip)
            centre = centre[:place] + centre[place + 1 :]
            if seat == leader:
                banks = _changed(banks, seat, ONE[chip])
            else:
                known = _changed(known, seat, ONE[chip])
            return _made((shown, known, banks, centre, leader, following, bool(centre)))
        # Playing a value that it is known to hold tells nothing of a seat's other chips.
        if known[seat] & 3 * ONE[chip]:
            known = _changed(known, seat, -ONE[chip])
        else:
            shown = _changed(shown, seat, ONE[chip])
        centre += (chip,)
        if len(centre) < players:
            return _made((shown, known, banks, centre, leader, following, False))
        winner = (leader + centre.index(max(centre))) % players
        return _made((shown, known, banks, tuple(sorted(centre)), winner, winner, True))


_made: Callable[[tuple[object, ...]], Situation] = partial(tuple.__new__, Situation)
"""Twice as quick as the constructor, which is written in Python."""


def opening_situation(players: int, leader: int) -> Situation:
    empty = (0,) * players
    return Situation(empty, empty, empty, (), leader, leader, False)


def situation_of(view: View) -> Situation:
    situation = opening_situation(view.rules.players, view.first_leader)
    for step in view.steps:
        situation = situation.after(step.chip)
    return situation


def _changed(bags: tuple[Bag, ...], seat: int, by: int) -> tuple[Bag, ...]:
    changed = list(bags)
    changed[seat] += by
    return tuple(changed)
