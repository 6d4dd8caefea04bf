"""The rules again, compiled, for many rounds at once. Tests hold them to the engine.

A state is one row of integers. Forced moves are made at once, so it is a choice or the end.
"""

import numpy as np

from twelve_chips.bots.bag import ONE, REDS, bag_of
from twelve_chips.engine.rules import CHIPS_PER_SEAT, DEALT_PER_COLOUR, LIMIT, Rules
from twelve_chips.lab.training.compiled import Ints, compiled

UNSHOWN, KNOWN, BANK_TOTAL, BANK_SIZE, PLAYED, TOKENS, STYLE = range(0, 28, 4)
"""Columns that start a run of one value for each seat."""
PLAYERS, HALVE, LEFT_OUT, CENTRE, LEADER, TO_MOVE, TAKING, WINNERS, COLUMNS = range(28, 37)
MOST_MOVES = 4
_ONE = np.array(ONE, np.int32)


def dealt(players: int, count: int, rng: np.random.Generator) -> Ints:
    """Fresh rounds under `bust` scoring with no tokens, led by seat 0."""
    rules = Rules(players)
    states = np.zeros((count, COLUMNS), np.int32)
    for box in (rules.reds, rules.blues):
        chips = rng.permuted(np.tile(_ONE[list(box)], (count, 1)), axis=1)
        hands = chips[:, : players * DEALT_PER_COLOUR].reshape(count, players, -1)
        states[:, UNSHOWN : UNSHOWN + players] += hands.sum(axis=2)
    states[:, LEFT_OUT] = bag_of(rules.reds + rules.blues) - states[:, :players].sum(axis=1)
    states[:, PLAYERS] = players
    return states


@compiled
def count_in(bag: int, chip: int) -> int:
    return bag >> 2 * (chip - 1) & 3


@compiled
def total_of(bag: int) -> int:
    total = 0
    for chip in range(1, 13):
        total += chip * count_in(bag, chip)
    return total


@compiled
def _choices(state: Ints) -> int:
    seat = state[TO_MOVE]
    if state[TAKING]:
        return int(state[CENTRE] & REDS or state[CENTRE])
    return int(state[UNSHOWN + seat] + state[KNOWN + seat])


@compiled
def _play(state: Ints, chip: int) -> None:
    players, seat = state[PLAYERS], state[TO_MOVE]
    state[(KNOWN if count_in(state[KNOWN + seat], chip) else UNSHOWN) + seat] -= _ONE[chip]
    state[CENTRE] += _ONE[chip]
    state[PLAYED + seat] = chip
    state[TO_MOVE] = (seat + 1) % players
    if state[TO_MOVE] == state[LEADER]:
        winner = state[LEADER]
        for turn in range(1, players):
            other = (state[LEADER] + turn) % players
            if state[PLAYED + other] > state[PLAYED + winner]:
                winner = other
        state[LEADER] = state[TO_MOVE] = winner
        state[PLAYED : PLAYED + players] = 0
        state[TAKING] = 1


@compiled
def _take(state: Ints, chip: int) -> None:
    seat = state[TO_MOVE]
    state[CENTRE] -= _ONE[chip]
    if seat == state[LEADER]:
        state[BANK_TOTAL + seat] += chip
        state[BANK_SIZE + seat] += 1
    else:
        state[KNOWN + seat] += _ONE[chip]
    state[TO_MOVE] = (seat + 1) % state[PLAYERS]
    if not state[CENTRE]:
        state[TAKING] = 0
        if state[BANK_SIZE + state[LEADER]] == CHIPS_PER_SEAT:
            _score(state)


@compiled
def _score(state: Ints) -> None:
    best = -1000
    for seat in range(state[PLAYERS]):
        total = state[BANK_TOTAL + seat] + total_of(state[UNSHOWN + seat] + state[KNOWN + seat])
        # Doubled, so that halves stay whole; bust sums rank among themselves, below the rest.
        rank = 2 * total if total <= LIMIT else total if state[HALVE] else total - 100
        if rank > best:
            best, state[WINNERS] = rank, 0
        if rank == best:
            state[WINNERS] |= 1 << seat


@compiled
def advance(state: Ints, chip: int) -> None:
    """Makes the move, and the forced moves after it."""
    while chip:
        if state[TAKING]:
            _take(state, chip)
        else:
            _play(state, chip)
        chip = 0
        if not state[WINNERS]:
            choices = _choices(state)
            for only in range(1, 13):
                if choices == count_in(choices, only) * _ONE[only]:
                    chip = only


@compiled
def legal_moves(states: Ints) -> Ints:
    """A row for each state, filled out with zeros."""
    moves = np.zeros((len(states), MOST_MOVES), np.int32)
    for row in range(len(states)):
        choices, found = _choices(states[row]), 0
        for chip in range(1, 13):
            if count_in(choices, chip):
                moves[row, found] = chip
                found += 1
    return moves


@compiled
def after(states: Ints, chips: Ints) -> Ints:
    following = states.copy()
    for row in range(len(states)):
        advance(following[row], chips[row])
    return following
