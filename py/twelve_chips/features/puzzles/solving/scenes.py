"""What the table shows and says during a puzzle, and at its end."""

from twelve_chips.engine.memory import recall
from twelve_chips.engine.rules import is_red
from twelve_chips.i18n import phrase
from twelve_chips.match.scene import Scene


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
