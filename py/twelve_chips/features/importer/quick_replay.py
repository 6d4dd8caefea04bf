"""Plays a code's rounds for their result alone, so that a long history is checked in seconds.

It repeats the engine's rules as steps through a table; a test holds the two together.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

from twelve_chips.engine.rules import CHIPS_PER_SEAT, DEALT_PER_COLOUR, Rules, is_red, takeable
from twelve_chips.engine.scoring import winners_of
from twelve_chips.records.link import CHIPS_RADIX, MOVES_RADIX, ROUNDS_RADIX

_CHIPS = range(1, 13)
_HAND_RADIX = CHIPS_RADIX**CHIPS_PER_SEAT
# A tally of chips has three bits for the count of each; the highest of them shows an overdraft.
_BITS = 3
_GUARDS = sum(1 << _BITS * chip for chip in _CHIPS) << _BITS - 1


class _Pile:
    """A hand or the centre, linked to each pile that has one chip more or fewer."""

    __slots__ = ("play_count", "plays", "plus", "take_count", "takes", "total")

    def __init__(self, chips: tuple[int, ...], smaller: dict[tuple[int, ...], "_Pile"]) -> None:
        without = {chip: smaller[chips[:at] + chips[at + 1 :]] for at, chip in enumerate(chips)}
        for chip, pile in without.items():
            pile.plus[chip] = self
        self.total = sum(chips)
        self.plus: list[_Pile] = [self] * CHIPS_RADIX
        self.plays = list(without.items())
        self.takes = [(chip, without[chip]) for chip in takeable(chips)]
        self.play_count, self.take_count = len(self.plays), len(self.takes)


@cache
def _piles() -> dict[tuple[int, ...], _Pile]:
    piles: dict[tuple[int, ...], _Pile] = {}
    for size in range(CHIPS_PER_SEAT + 1):
        for chips in combinations_with_replacement(_CHIPS, size):
            piles[chips] = _Pile(chips, piles)
    return piles


def _tally(chips: Iterable[int]) -> int:
    return sum(1 << _BITS * chip for chip in chips)


@cache
def _dealt(digits: int) -> tuple[_Pile, int]:
    hand = sorted(digits // CHIPS_RADIX**place % CHIPS_RADIX for place in range(CHIPS_PER_SEAT))
    if sum(map(is_red, hand)) != DEALT_PER_COLOUR:
        raise ValueError("a hand has two red chips")
    return _piles()[tuple(hand)], _tally(hand)


@cache
def _table(rules: Rules) -> tuple[int, list[list[int]]]:
    """The set's chips, and the order of play from each seat."""
    seats = list(range(rules.players))
    return _tally(rules.reds + rules.blues), [seats[first:] + seats[:first] for first in seats]


def _play_out(
    number: int, hands: list[_Pile], leader: int, orders: list[list[int]]
) -> tuple[int, int, list[int]]:
    """Gives the rest of the number, the count of tricks, and each seat's sum."""
    empty, sums, tricks = _piles()[()], [0] * len(hands), 0
    while hands[leader] is not empty:
        centre, highest = empty, 0
        for seat in orders[leader]:
            hand = hands[seat]
            chip, hands[seat] = hand.plays[number % hand.play_count]
            number //= hand.play_count
            centre = centre.plus[chip]
            if chip > highest:
                highest, leader = chip, seat
        for seat in orders[leader]:
            count = centre.take_count
            if count > 1:
                chip, centre = centre.takes[number % count]
                number //= count
            else:
                chip, centre = centre.takes[0]
            if seat == leader:
                sums[seat] += chip
            else:
                hands[seat] = hands[seat].plus[chip]
        tricks += 1
    for seat in orders[0]:
        sums[seat] += hands[seat].total
    return number, tricks, sums


def final_tokens(number: int, rules: Rules, head_start: tuple[int, ...]) -> tuple[int, ...] | None:
    """None unless the number is exactly a finished match."""
    box, orders = _table(rules)
    tokens, players, due = list(head_start), rules.players, None
    number, rounds = divmod(number, ROUNDS_RADIX)
    for _ in range(rounds):
        number, leader = divmod(number, players)
        hands, left = [], box + _GUARDS
        for _ in range(players):
            number, digits = divmod(number, _HAND_RADIX)
            try:
                hand, tally = _dealt(digits)
            except (KeyError, ValueError):
                return None
            hands.append(hand)
            left -= tally
            if left & _GUARDS != _GUARDS:
                return None
        if due not in (None, leader) or max(tokens) >= rules.tokens_to_win:
            return None
        number, moves = divmod(number, MOVES_RADIX)
        number, tricks, sums = _play_out(number, hands, leader, orders)
        if moves != 2 * players * tricks:
            return None
        for seat in winners_of(rules.scoring, sums):
            tokens[seat] += 1
        due = (leader + 1) % players
    return tuple(tokens) if not number and max(tokens) >= rules.tokens_to_win else None
