"""The definitions of a sure win and a sure loss, searched plainly, to check the prover against.

It shares no code with `bots`: it lists every deal that fits, and carries the list along each line.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from twelve_chips.engine.rules import takeable
from twelve_chips.engine.scoring import winners_of
from twelve_chips.engine.view import Phase, View

Hand = tuple[int, ...]
Hands = tuple[Hand, ...]


class TooBigError(Exception):
    pass


class _Position(NamedTuple):
    possible: frozenset[Hands]
    """What everyone may now hold."""
    banked: tuple[int, ...]
    centre: tuple[int, ...]
    leader: int
    to_move: int
    taking: bool


class BruteForce:
    def __init__(self, view: View, limit: int | None = None) -> None:
        """Past `limit` hands looked at, it gives up with `TooBigError`."""
        self._view, self._left = view, limit
        self._known: dict[tuple[_Position, bool], bool] = {}
        self.possible = frozenset(_possible_hands(view))

    def proof(self, move: int) -> str | None:
        view = self._view
        banked, taking = tuple(map(sum, view.banks)), view.phase == Phase.TAKE
        start = _Position(self.possible, banked, view.centre, view.leader, view.seat, taking)
        after = _after(start, move)
        if not self._wins(after, helped=True):
            return "loss"
        return "win" if self._wins(after, helped=False) else None

    def _wins(self, position: _Position, helped: bool) -> bool:
        if position.centre:
            return self._searched(position, helped)
        if (position, helped) not in self._known:
            self._known[position, helped] = self._searched(position, helped)
        return self._known[position, helped]

    def _searched(self, position: _Position, helped: bool) -> bool:
        possible, banked, centre, leader, to_move, taking = position
        if self._left is not None:
            self._left -= len(possible)
            if self._left < 0:
                raise TooBigError
        seat, scoring = self._view.seat, self._view.rules.scoring
        if not centre and not next(iter(possible))[leader]:
            ends = ([sum(h) + b for h, b in zip(hands, banked, strict=True)] for hands in possible)
            return (any if helped else all)(seat in winners_of(scoring, sums) for sums in ends)
        held = {chip for hands in possible for chip in hands[to_move]}
        moves = takeable(centre) if taking else sorted(held, reverse=True)
        results = (self._wins(_after(position, chip), helped) for chip in moves)
        return any(results) if helped or to_move == seat else all(results)


def _after(position: _Position, chip: int) -> _Position:
    possible, banked, centre, leader, seat, taking = position
    following = (seat + 1) % len(banked)
    if taking:
        if seat == leader:
            banked = (*banked[:seat], banked[seat] + chip, *banked[seat + 1 :])
        else:
            possible = frozenset(_with(hands, seat, (*hands[seat], chip)) for hands in possible)
        centre = _without(centre, chip)
        return _Position(possible, banked, centre, leader, following, bool(centre))
    possible = frozenset(
        _with(hands, seat, _without(hands[seat], chip)) for hands in possible if chip in hands[seat]
    )
    centre = (*centre, chip)
    if len(centre) < len(banked):
        return _Position(possible, banked, centre, leader, following, False)
    winner = (leader + centre.index(max(centre))) % len(banked)
    return _Position(possible, banked, centre, winner, winner, True)


def _with(hands: Hands, seat: int, hand: Iterable[int]) -> Hands:
    return (*hands[:seat], tuple(sorted(hand)), *hands[seat + 1 :])


def _without(chips: Hand, chip: int) -> Hand:
    place = chips.index(chip)
    return chips[:place] + chips[place + 1 :]


def _possible_hands(view: View) -> list[Hands]:
    rules = view.rules
    any_hand = {
        reds + blues
        for reds in combinations(rules.reds, 2)
        for blues in combinations(rules.blues, 2)
    }
    partial: list[tuple[Hands, Counter[int]]] = [((), Counter(rules.reds + rules.blues))]
    for seat in range(rules.players):
        fitting = [
            (Counter(dealt), hand)
            for dealt in ([view.dealt] if seat == view.seat else any_hand)
            if (hand := _held_now(view, seat, dealt)) is not None
        ]
        partial = [
            ((*hands, hand), box - dealt)
            for hands, box in partial
            for dealt, hand in fitting
            if dealt <= box
        ]
    return [hands for hands, _ in partial]


def _held_now(view: View, seat: int, dealt: Hand) -> Hand | None:
    """None if the seat could not have played as it did."""
    hand, last_phase = dealt, Phase.PLAY
    for mover, phase, chip in view.steps:
        if mover == seat and phase == Phase.PLAY:
            if chip not in hand:
                return None
            hand = _without(hand, chip)
        elif mover == seat and last_phase == Phase.TAKE:  # A trick's first take is banked.
            hand = (*hand, chip)
        last_phase = phase
    return tuple(sorted(hand))
