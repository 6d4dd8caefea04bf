"""What the table shows and says during a puzzle, and at its end."""

from twelve_chips.coach.facts import Kind, Playout
from twelve_chips.engine.memory import recall
from twelve_chips.engine.rules import is_red
from twelve_chips.features.puzzles.puzzle import SOLVER
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.scene import Name, Scene

TOLD = (Kind.MUST_BANK, Kind.STUCK, Kind.OVER, Kind.LOW_ON)
"""A cause before a result."""


def with_all_that_is_known(scene: Scene) -> Scene:
    """A solver has not watched the earlier tricks, so what they revealed lies face up."""
    view, memory = scene.view, recall(scene.view)
    if scene.result:
        hands = (
            owned[len(bank) :] for owned, bank in zip(scene.result.chips, view.banks, strict=True)
        )
        return scene._replace(open_hands=dict(enumerate(hands)))
    open_hands, hidden_colours = {}, set()
    for seat, (known, colours) in enumerate(zip(memory.known, view.colours, strict=True)):
        reds = sum(map(is_red, known))
        lacking = {True} if reds < colours.red else set()
        lacking |= {False} if len(known) - reds < colours.blue else set()
        hidden_colours |= lacking
        if not lacking:
            open_hands[seat] = tuple(known)
    unseen = [chip for chip in memory.unseen if is_red(chip) in hidden_colours]
    remark = phrase("puzzle.hidden", chips=", ".join(map(str, unseen))) if unseen else None
    memory = memory._replace(unseen=unseen)
    return scene._replace(open_hands=open_hands, memory=memory, remark=remark)


def decisive_moment(playout: Playout, names: list[Name]) -> Phrase | None:
    """What undid the solver; or, after a win, a rival who was trapped."""
    is_won = SOLVER in playout.winners
    for kind in TOLD[:2] if is_won else TOLD:
        for fact in sorted(playout.facts):
            if fact.kind == kind and (fact.seat == SOLVER) != is_won:
                return phrase(f"puzzle.fact.{kind}", who=names[fact.seat], number=fact.number)
    return None
