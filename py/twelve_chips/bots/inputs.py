"""The network's inputs. Each is a row of its first layer, added once for each time it applies.

The rows for the whole table come first, then a block for each seat, from the seat to move.
"""

from functools import cache, lru_cache

from twelve_chips.bots.bag import REDS, Bag, bag_of, chips_in, total_of
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.rules import DEALT_PER_COLOUR, Rules

HALVE = 0
OWN_UNSHOWN = HALVE + 1
UNSEEN = OWN_UNSHOWN + 12
ON_OFFER = UNSEEN + 12
LEADER = ON_OFFER + 12
"""Four rows while playing, then four while taking."""
SEATS = LEADER + 8

MOST_TOTAL = 43
MOST_BANKED = 22

KNOWN = 0
PLAYED = KNOWN + 12
TOTAL = PLAYED + 12
"""Of the chips that the seat to move knows this seat to own."""
BANK_TOTAL = TOTAL + MOST_TOTAL + 1
BANK_SIZE = BANK_TOTAL + MOST_BANKED + 1
UNSHOWN_COLOURS = BANK_SIZE + 5
TOKENS = UNSHOWN_COLOURS + 9
SEAT_ROWS = TOKENS + 3

MOVE_OUTPUTS = 24
"""A logit for playing each chip, then for taking each. One for each set of winners follows."""
LOGIT_SCALE = 4
"""A move's output times this is the logarithm of its odds."""


class Inputs:
    def __init__(self, rules: Rules, tokens: tuple[int, ...]) -> None:
        self._always = [HALVE] if rules.scoring == "halve" else []
        self._box = bag_of(rules.reds + rules.blues)
        self._tokens = tokens

    def rows(self, situation: Situation, dealt: Bag) -> list[int]:
        """What the seat to move sees, if it was dealt these chips."""
        shown, known, banks, centre, leader, mover, taking = situation
        players = len(shown)
        unshown = dealt - shown[mover]
        rows = [*self._always, LEADER + 4 * taking + (leader - mover) % players]
        rows += _chip_rows(OWN_UNSHOWN, unshown)
        rows += _chip_rows(UNSEEN, self._box - sum(shown) - unshown)
        for place, chip in enumerate(centre):
            played = SEATS + (leader + place - mover) % players * SEAT_ROWS + PLAYED
            rows.append((ON_OFFER if taking else played) + chip - 1)
        for turn in range(players):
            seat = (mover + turn) % players
            hidden = 0 if turn else unshown
            rows += _seat_rows(
                turn, shown[seat], known[seat], hidden, banks[seat], self._tokens[seat]
            )
        return rows


@lru_cache(maxsize=2048)
def _seat_rows(
    turn: int, shown: Bag, known: Bag, hidden: Bag, bank: Bag, tokens: int
) -> tuple[int, ...]:
    """`hidden` is what only the seat itself knows that it holds."""
    block, banked = SEATS + turn * SEAT_ROWS, total_of(bank)
    return (
        *_chip_rows(block + KNOWN, known),
        block + TOTAL + min(banked + total_of(known + hidden), MOST_TOTAL),
        block + BANK_TOTAL + min(banked, MOST_BANKED),
        block + BANK_SIZE + len(chips_in(bank)),
        block + UNSHOWN_COLOURS + _unshown_colours(shown),
        block + TOKENS + tokens,
    )


@lru_cache(maxsize=2048)
def _chip_rows(first: int, bag: Bag) -> tuple[int, ...]:
    return tuple(first + chip - 1 for chip in chips_in(bag))


@cache
def _unshown_colours(shown: Bag) -> int:
    reds = len(chips_in(shown & REDS))
    blues = len(chips_in(shown)) - reds
    return 3 * (DEALT_PER_COLOUR - reds) + DEALT_PER_COLOUR - blues
