"""What one seat can be sure of in the others' hands."""

from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import Deal
from twelve_chips.engine.rules import DEALT_PER_COLOUR, is_red
from twelve_chips.engine.tricks import is_banked
from twelve_chips.engine.view import Phase, View


class Memory(NamedTuple):
    known: list[list[int]]
    """By seat, the chips surely in its hand."""
    unseen: list[int]
    """The chips that could be in more than one place."""


def _follow(view: View) -> tuple[list[list[int]], list[list[int]], list[int]]:
    """By seat, the chips surely held and surely dealt; then the chips never seen."""
    held: list[list[int]] = [[] for _ in view.banks]
    dealt: list[list[int]] = [[] for _ in view.banks]
    held[view.seat], dealt[view.seat] = list(view.dealt), list(view.dealt)
    for index, (seat, phase, chip) in enumerate(view.steps):
        if phase == Phase.TAKE:
            if not is_banked(view, index):
                held[seat].append(chip)
        elif chip in held[seat]:
            held[seat].remove(chip)
        else:
            dealt[seat].append(chip)
    unseen = sorted(view.rules.reds + view.rules.blues)
    for chips in dealt:
        for chip in chips:
            unseen.remove(chip)
    return held, dealt, unseen


def _missing(chips: list[int], red: bool) -> int:
    return DEALT_PER_COLOUR - sum(is_red(chip) == red for chip in chips)


def recall(view: View) -> Memory:
    held, dealt, unseen = _follow(view)
    open_chips = []
    for red in (True, False):
        pool = [chip for chip in unseen if is_red(chip) == red]
        for seat, chips in enumerate(dealt):
            # The other places cannot hold more copies of a chip than they have room for.
            elsewhere = len(pool) - _missing(chips, red)
            for chip in sorted(set(pool)):
                for _ in range(pool.count(chip) - elsewhere):
                    held[seat].append(chip)
                    pool.remove(chip)
        open_chips += pool
    return Memory([sorted(chips) for chips in held], sorted(open_chips))


def fitting_deal(view: View) -> Deal:
    """A deal that this seat cannot tell from the real one, made from the view alone."""
    _, dealt, unseen = _follow(view)
    chance = Chance("fitting", *view.dealt, *(step.chip for step in view.steps))
    for red in (True, False):
        pool = chance.shuffled(chip for chip in unseen if is_red(chip) == red)
        for chips in dealt:
            chips.extend([pool.pop() for _ in range(_missing(chips, red))])
    return Deal(tuple(tuple(sorted(chips)) for chips in dealt), view.first_leader)
