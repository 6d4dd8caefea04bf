"""A second statement of the rules and of a sure win. It shares no code with the game's prover.

A position holds the set of all the hands that the solver, in seat 0, cannot tell apart.
"""

from collections import Counter
from itertools import combinations, product
from typing import NamedTuple

REDS = range(4, 10)


class Position(NamedTuple):
    worlds: frozenset
    banks: tuple
    """Each seat's count and sum."""
    centre: tuple
    leader: int
    mover: int
    is_taking: bool


def position_of(view, worlds):
    banks = tuple((len(bank), sum(bank)) for bank in view.banks)
    is_taking = view.phase == "take"
    return Position(frozenset(worlds), banks, view.centre, view.leader, view.to_move, is_taking)


def worlds_by_history(view):
    """Everyone's hands now, for each deal in which the round's steps could have been made."""
    players = view.rules.players

    def hand_now(seat, dealt, is_red):
        hand = list(dealt)
        for index, (mover, phase, chip) in enumerate(view.steps):
            if mover == seat and (chip in REDS) == is_red:
                if phase == "play" and chip not in hand:
                    return None
                if phase == "play":
                    hand.remove(chip)
                elif index % (2 * players) != players:
                    hand.append(chip)
        return tuple(hand)

    def sharings(box, is_red):
        own = [chip for chip in view.dealt if (chip in REDS) == is_red]
        rest = Counter(box) - Counter(own)
        pairs = set(combinations(sorted(rest.elements()), 2))
        options = [
            [(pair, hand) for pair in pairs if (hand := hand_now(seat, pair, is_red)) is not None]
            for seat in range(1, players)
        ]
        for choice in product(*options):
            if Counter(chip for pair, _ in choice for chip in pair) <= rest:
                yield hand_now(0, own, is_red), *(hand for _, hand in choice)

    both = product(sharings(view.rules.reds, True), list(sharings(view.rules.blues, False)))
    return {
        tuple(tuple(sorted(red + blue)) for red, blue in zip(reds, blues, strict=True))
        for reds, blues in both
    }


def moves(position):
    if position.is_taking:
        return sorted({chip for chip in position.centre if chip in REDS} or set(position.centre))
    return sorted({chip for hands in position.worlds for chip in hands[position.mover]})


def _without(chips, chip):
    at = chips.index(chip)
    return chips[:at] + chips[at + 1 :]


def after(position, chip):
    worlds, banks, centre, leader, seat, is_taking = position
    players = len(banks)
    following = (seat + 1) % players
    if is_taking:
        centre = _without(centre, chip)
        if seat == leader:
            banks = (*banks[:seat], (banks[seat][0] + 1, banks[seat][1] + chip), *banks[seat + 1 :])
        else:
            worlds = frozenset(
                [(*w[:seat], tuple(sorted((*w[seat], chip))), *w[seat + 1 :]) for w in worlds]
            )
        return Position(worlds, banks, centre, leader, following, bool(centre))
    worlds = frozenset(
        [(*w[:seat], _without(w[seat], chip), *w[seat + 1 :]) for w in worlds if chip in w[seat]]
    )
    centre += (chip,)
    if len(centre) < players:
        return Position(worlds, banks, centre, leader, following, False)
    winner = (leader + centre.index(max(centre))) % players
    return Position(worlds, banks, tuple(sorted(centre)), winner, winner, True)


def _has_token(scoring, sums):
    if scoring == "halve":
        sums = [total / 2 if total > 21 else total for total in sums]
    elif min(sums) <= 21:
        sums = [0 if total > 21 else total for total in sums]
    return sums[0] == max(sums)


def is_won(position, scoring, known):
    """`known` remembers the answers between tricks."""
    if position.centre:
        return _is_won(position, scoring, known)
    if position not in known:
        known[position] = _is_won(position, scoring, known)
    return known[position]


def _is_won(position, scoring, known):
    banks = position.banks
    if not position.centre and banks[position.leader][0] == 4:
        return all(
            _has_token(scoring, [sum(hand) + b[1] for hand, b in zip(hands, banks, strict=True)])
            for hands in position.worlds
        )
    wanted = position.mover == 0
    for chip in moves(position):
        if is_won(after(position, chip), scoring, known) == wanted:
            return wanted
    return not wanted


def winning_moves(view, known=None):
    position, known = position_of(view, worlds_by_history(view)), {} if known is None else known
    scoring = view.rules.scoring
    return [chip for chip in moves(position) if is_won(after(position, chip), scoring, known)]
