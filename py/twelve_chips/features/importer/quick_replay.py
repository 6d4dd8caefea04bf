"""Plays a code's rounds for their result alone, so that a long history is checked in seconds.

It repeats the engine's rules on chips packed into integers; a test holds the two together.
"""

from functools import cache

from twelve_chips.engine.rules import CHIPS_PER_SEAT, DEALT_PER_COLOUR, Rules, is_red, takeable
from twelve_chips.engine.scoring import winners_of
from twelve_chips.records.link import CHIPS_RADIX, MOVES_RADIX, ROUNDS_RADIX

# A set of chips has three bits for the count of each; the highest of them shows an overdraft.
_BITS = 3
_CHIPS = range(1, 13)
_ONE = {chip: 1 << _BITS * chip for chip in _CHIPS}
_GUARDS = sum(_ONE.values()) << _BITS - 1


def _unpack(chips: int) -> list[int]:
    return [chip for chip in _CHIPS for _ in range(chips >> _BITS * chip & 7)]


@cache
def _plays(hand: int) -> list[int]:
    return [_ONE[chip] for chip in sorted(set(_unpack(hand)))]


@cache
def _takes(centre: int) -> list[int]:
    return [_ONE[chip] for chip in takeable(_unpack(centre))]


@cache
def _total(chips: int) -> int:
    return sum(_unpack(chips))


@cache
def _dealt(digits: int) -> int:
    hand = [digits // CHIPS_RADIX**place % CHIPS_RADIX for place in range(CHIPS_PER_SEAT)]
    if sum(map(is_red, hand)) != DEALT_PER_COLOUR:
        raise ValueError("a hand has two red chips")
    return sum(_ONE[chip] for chip in hand)


@cache
def _table(rules: Rules) -> tuple[int, list[list[int]]]:
    """The set's chips, and the order of play from each seat."""
    seats = list(range(rules.players))
    box = sum(_ONE[chip] for chip in rules.reds + rules.blues)
    return box, [seats[first:] + seats[:first] for first in seats]


def _play_out(
    number: int, hands: list[int], leader: int, orders: list[list[int]]
) -> tuple[int, int]:
    """Leaves each seat's four chips in `hands`. Gives the rest of the number, and the tricks."""
    banks, tricks = [0] * len(hands), 0
    while hands[leader]:
        centre = highest = 0
        for seat in orders[leader]:
            legal = _plays(hands[seat])
            number, index = divmod(number, len(legal))
            chip = legal[index]
            hands[seat] -= chip
            centre += chip
            if chip > highest:
                highest, leader = chip, seat
        into = banks
        for seat in orders[leader]:
            legal = _takes(centre)
            number, index = divmod(number, len(legal))
            chip = legal[index]
            centre -= chip
            into[seat] += chip
            into = hands
        tricks += 1
    hands[:] = map(sum, zip(hands, banks, strict=True))
    return number, tricks


def final_tokens(number: int, rules: Rules, head_start: tuple[int, ...]) -> tuple[int, ...] | None:
    """None unless the number is exactly a finished match."""
    box, orders = _table(rules)
    tokens, players, due = list(head_start), rules.players, None
    number, rounds = divmod(number, ROUNDS_RADIX)
    for _ in range(rounds):
        number, leader = divmod(number, players)
        hands, left = [], box + _GUARDS
        for _ in range(players):
            number, digits = divmod(number, CHIPS_RADIX**CHIPS_PER_SEAT)
            try:
                hands.append(_dealt(digits))
            except (KeyError, ValueError):
                return None
            left -= hands[-1]
            if left & _GUARDS != _GUARDS:
                return None
        if due not in (None, leader) or max(tokens) >= rules.tokens_to_win:
            return None
        number, moves = divmod(number, MOVES_RADIX)
        number, tricks = _play_out(number, hands, leader, orders)
        if moves != 2 * players * tricks:
            return None
        for seat in winners_of(rules.scoring, list(map(_total, hands))):
            tokens[seat] += 1
        due = (leader + 1) % players
    return tuple(tokens) if not number and max(tokens) >= rules.tokens_to_win else None
