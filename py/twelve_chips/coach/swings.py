"""Why a seat's chance jumped between two of its choices: its move, a rival's, or a hidden chip."""

from typing import Literal, NamedTuple

from twelve_chips.bots.belief import Weighted
from twelve_chips.bots.evaluator import Evaluator, evaluator_of_round
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.situation import situation_of
from twelve_chips.coach.estimate import CoachedSearch
from twelve_chips.coach.review import Decision, percent
from twelve_chips.coach.sentences import Names
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import Phase, Step, View
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.work import Work

SWING_POINTS = 25
_TRIES = 24
_LEAST_PART = 4
"""An event is blamed only if it makes at least one part in so many of the swing."""

Cause = Literal["own", "play", "take", "light", "reveal", "closer-look"]


class Swing(NamedTuple):
    points: int
    """From the best move of the earlier choice; below 0 for a fall."""
    cause: Cause
    place: int
    """The index of the step that caused it."""
    step: Step
    best: int
    """The move that the coach preferred at the earlier choice."""


def swing_of(earlier: Decision, view: View, now: int) -> Work[Swing | None]:
    """`view` is the seat's at its next choice or the round's end; `now` is its percentage."""
    index = earlier.step
    before, chosen = (percent(earlier.verdicts[move]) for move in (earlier.best, earlier.chosen))
    points, own, others = now - before, chosen - before, now - chosen
    if abs(points) < SWING_POINTS:
        return None
    cause: Cause = "own"
    if points > 0 or others < own:
        shifts = yield from _shifts(view, index + 1, now)
        sign = 1 if points > 0 else -1
        shift, index, cause = max(
            shifts, key=lambda each: sign * each[0], default=(0, index, cause)
        )
        if sign * shift * _LEAST_PART < abs(points) * WHOLE // 100:
            index, cause = earlier.step, "closer-look"
    return Swing(points, cause, index, view.steps[index], earlier.best)


def _shifts(view: View, first: int, now: int) -> Work[list[tuple[int, int, Cause]]]:
    """What each of the rivals' steps changed, out of `WHOLE`, by the hint's own search.

    A play does two things: it shows that the rival held the chip, and that it chose this one.
    """
    evaluator = yield from evaluator_of_round(view)
    shifts: list[tuple[int, int, Cause]] = []
    value = yield from _value(view, first, evaluator)
    for index, (seat, phase, chip) in enumerate(view.steps[first:], first):
        situation = situation_of(_until(view, index))
        if seat == view.seat or (phase == Phase.TAKE and len(situation.moves(0)) == 1):
            continue
        after = yield from _value(view, index + 1, evaluator)
        if phase == Phase.PLAY and chip not in situation.moves(situation.shown[seat]):
            knowing = yield from _value(view, index, evaluator, knows_the_chip=True)
            shifts.append((knowing - value, index, "light"))
            value = knowing
        shifts.append((after - value, index, "play" if phase == Phase.PLAY else "take"))
        value = after
    if view.phase == Phase.OVER:
        shifts.append((now * WHOLE // 100 - value, len(view.steps) - 1, "reveal"))
    return shifts


def _value(
    view: View, steps: int, evaluator: Evaluator, *, knows_the_chip: bool = False
) -> Work[int]:
    """After so many steps; if the seat `knows_the_chip`, in the deals that allow the next step."""
    seen = _until(view, steps)
    search = CoachedSearch(seen, evaluator, _TRIES)
    deals: Weighted = yield from CoachedSearch(
        _until(view, steps + knows_the_chip), evaluator
    ).likely_deals(Chance("analysis"))
    return (yield from search.value(situation_of(seen), deals))


def _until(view: View, steps: int) -> View:
    """Enough of an earlier view for a search, which reads the position from the steps."""
    return view._replace(steps=view.steps[:steps])


def event_of(swing: Swing, names: Names) -> Phrase:
    """For any cause but the seat's own move, or the reveal, which only a round's story tells."""
    return phrase(f"swing.{swing.cause}", name=names[swing.step.seat], chip=swing.step.chip)


def told(swing: Swing, names: Names) -> Phrase:
    if swing.cause == "own":
        return phrase("swing.own", chip=swing.step.chip, best=swing.best)
    return phrase("swing.rose" if swing.points > 0 else "swing.fell", event=event_of(swing, names))
