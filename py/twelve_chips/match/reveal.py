"""The steps in which a round's result is shown."""

from typing import NamedTuple

from twelve_chips.engine.rules import LIMIT
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.view import View
from twelve_chips.match.narration import is_all_over
from twelve_chips.services.context import Cue

# As shares of a chip's time in the air. The style sheet counts a seat's four chips in the first.
_A_SEAT, _ALL_OVER, _BEFORE_TROPHY = 2.1, 3.4, 4.5


class RevealStep(NamedTuple):
    counted: int | None
    """None once the round's winner is shown."""
    share: float
    cues: tuple[Cue, ...]


def reveal_steps(view: View, result: Result, *, ends_match: bool) -> list[RevealStep]:
    """Seat by seat, from the viewer's on. A seat over 21 pops as the next one begins."""
    players, is_bust = view.rules.players, view.rules.scoring == "bust"
    sums = [result.sums[(view.seat + turn) % players] for turn in range(players)]
    pops: list[tuple[Cue, ...]] = [
        (Cue.GATHER,),
        *((Cue.BUST,) * (is_bust and total > LIMIT) for total in sums),
    ]
    steps = [RevealStep(turn, _A_SEAT, (*pops[turn], Cue.COUNT)) for turn in range(players)]
    if is_all_over(view.rules.scoring, result):
        steps.append(RevealStep(players, _ALL_OVER, (Cue.BUST, Cue.SURPRISE)))
        pops[players] = ()
    return [*steps, RevealStep(None, _BEFORE_TROPHY * ends_match, (*pops[players], Cue.TOKEN))]
