"""A view's steps, read as tricks."""

from twelve_chips.engine.view import Step, View


def current_trick(view: View) -> tuple[Step, ...]:
    return view.steps[len(view.steps) - len(view.steps) % (2 * view.rules.players) :]


def last_trick(view: View) -> tuple[Step, ...]:
    """The latest trick with all its takes made; empty during the first."""
    end = len(view.steps) - len(current_trick(view))
    return view.steps[max(0, end - 2 * view.rules.players) : end]


def centre_by_seat(view: View) -> dict[int, int]:
    """The chips in the centre, by who played them."""
    lying: dict[int, int] = {}
    for seat, phase, chip in current_trick(view):
        if phase == "play":
            lying[seat] = chip
        else:
            del lying[next(player for player, played in lying.items() if played == chip)]
    return lying


def is_banked(view: View, index: int) -> bool:
    """Whether the step at this index is a winner's take."""
    return index % (2 * view.rules.players) == view.rules.players
