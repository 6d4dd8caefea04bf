"""Chips that are being put on the table: a deal, or a position in the middle of a round."""

from typing import Literal, NamedTuple

from twelve_chips.engine.deal import Hands
from twelve_chips.engine.rules import CHIPS_PER_SEAT, DEALT_PER_COLOUR, Rules, is_red

Zone = Literal["hand", "bank", "centre"]


class Spot(NamedTuple):
    zone: Zone = "hand"
    seat: int = 0


class Layout(NamedTuple):
    hands: Hands
    to_move: int = 0
    banks: Hands = ()
    """Empty in a deal."""
    centre: tuple[int, ...] = ()
    """In the order played."""

    def at(self, spot: Spot) -> tuple[int, ...]:
        zones = {"hand": self.hands, "bank": self.banks}
        return self.centre if spot.zone == "centre" else zones[spot.zone][spot.seat]

    def with_chips(self, spot: Spot, chips: tuple[int, ...]) -> "Layout":
        if spot.zone == "centre":
            return self._replace(centre=chips)
        hands, banks = list(self.hands), list(self.banks)
        if spot.zone == "hand":
            hands[spot.seat] = tuple(sorted(chips))
        else:
            banks[spot.seat] = chips
        return self._replace(hands=tuple(hands), banks=tuple(banks))

    def given(self, spot: Spot, chip: int) -> "Layout":
        return self.with_chips(spot, (*self.at(spot), chip))

    def given_back(self, spot: Spot, chip: int) -> "Layout":
        return self.with_chips(spot, without(self.at(spot), chip))

    def owned(self, seat: int) -> tuple[int, ...]:
        return self.hands[seat] + (self.banks[seat] if self.banks else ())

    def has_room(self, spot: Spot, chip: int) -> bool:
        if spot.zone == "centre":
            return len(self.centre) < len(self.hands)
        if self.banks:
            return len(self.owned(spot.seat)) < CHIPS_PER_SEAT
        return sum(is_red(held) == is_red(chip) for held in self.at(spot)) < DEALT_PER_COLOUR

    def spot_for(self, chip: int, picked: Spot) -> Spot | None:
        """The one picked, or else the next hand round the table that has room."""
        players = len(self.hands)
        hands = (Spot("hand", (picked.seat + turn) % players) for turn in range(players))
        return next((spot for spot in (picked, *hands) if self.has_room(spot, chip)), None)

    @property
    def placed(self) -> list[int]:
        return [chip for chips in (*self.hands, *self.banks, self.centre) for chip in chips]

    @property
    def is_whole(self) -> bool:
        return len(self.placed) >= CHIPS_PER_SEAT * len(self.hands)

    def in_the_box(self, rules: Rules) -> tuple[int, ...]:
        """A ValueError if a chip has been placed more often than the set has it."""
        return without(tuple(sorted(rules.reds + rules.blues)), *self.placed)


def without(chips: tuple[int, ...], *removed: int) -> tuple[int, ...]:
    left = list(chips)
    for chip in removed:
        left.remove(chip)
    return tuple(left)
