"""States as lists of first-layer rows: the player's view, or the critic's, which sees all."""

import numpy as np

from twelve_chips.bots import inputs
from twelve_chips.lab.training import rounds
from twelve_chips.lab.training.compiled import Ints, compiled
from twelve_chips.lab.training.rounds import count_in, total_of

_MOST_ROWS = 72
_STYLE = 12
_SECRET_ROWS = _STYLE + 3


def row_count(players: int, sees_all: bool) -> int:
    return inputs.SEATS + players * (inputs.SEAT_ROWS + sees_all * _SECRET_ROWS)


@compiled
def _add(rows: Ints, row: int) -> None:
    rows[0] += 1
    rows[rows[0]] = row


@compiled
def _add_chips(rows: Ints, first: int, bag: int) -> None:
    while bag:
        if bag & 3:
            _add(rows, first)
            bag -= 1
        else:
            bag >>= 2
            first += 1


@compiled
def _colours(bag: int) -> int:
    code = 0
    for chip in range(1, 13):
        code += count_in(bag, chip) * (3 if 4 <= chip <= 9 else 1)
    return code


@compiled
def features(states: Ints, sees_all: bool) -> Ints:
    """For each state, how many rows apply and then the rows."""
    found = np.zeros((len(states), _MOST_ROWS), np.int32)
    for index in range(len(states)):
        state, rows = states[index], found[index]
        players, mover = state[rounds.PLAYERS], state[rounds.TO_MOVE]
        if state[rounds.HALVE]:
            _add(rows, inputs.HALVE)
        if state[rounds.TAKING]:
            _add_chips(rows, inputs.ON_OFFER, state[rounds.CENTRE])
        leader = (state[rounds.LEADER] - mover) % players
        _add(rows, inputs.LEADER + 4 * state[rounds.TAKING] + leader)
        for turn in range(players):
            seat, block = (mover + turn) % players, inputs.SEATS + turn * inputs.SEAT_ROWS
            unshown, known = state[rounds.UNSHOWN + seat], state[rounds.KNOWN + seat]
            banked = state[rounds.BANK_TOTAL + seat]
            total = banked + total_of(known + unshown * (sees_all or turn == 0))
            _add_chips(rows, block + inputs.KNOWN, known)
            if state[rounds.PLAYED + seat]:
                _add(rows, block + inputs.PLAYED + state[rounds.PLAYED + seat] - 1)
            _add(rows, block + inputs.TOTAL + min(total, inputs.MOST_TOTAL))
            _add(rows, block + inputs.BANK_TOTAL + min(banked, inputs.MOST_BANKED))
            _add(rows, block + inputs.BANK_SIZE + state[rounds.BANK_SIZE + seat])
            _add(rows, block + inputs.UNSHOWN_COLOURS + _colours(unshown))
            _add(rows, block + inputs.TOKENS + state[rounds.TOKENS + seat])
            if sees_all:
                secrets = inputs.SEATS + players * inputs.SEAT_ROWS + turn * _SECRET_ROWS
                _add_chips(rows, secrets, unshown)
                _add(rows, secrets + _STYLE + state[rounds.STYLE + seat])
            else:
                _add_chips(rows, inputs.UNSEEN if turn else inputs.OWN_UNSHOWN, unshown)
        _add_chips(rows, inputs.UNSEEN, state[rounds.LEFT_OUT])
    return found
