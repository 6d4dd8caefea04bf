"""A view's steps, read as tricks."""

from twelve_chips.engine.rules import takeable
from twelve_chips.engine.view import Phase, Step, View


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
        if phase == Phase.PLAY:
            lying[seat] = chip
        else:
            del lying[next(player for player, played in lying.items() if played == chip)]
    return lying


def is_banked(view: View, index: int) -> bool:
    """Whether the step at this index is a winner's take."""
    return index % (2 * view.rules.players) == view.rules.players


def with_hand(public: View, dealt: tuple[int, ...]) -> View:
    """The view of a seat that was dealt these chips, from what everyone sees."""
    hand = list(dealt)
    for index, (seat, phase, chip) in enumerate(public.steps):
        if seat == public.seat and phase == Phase.PLAY:
            hand.remove(chip)
        elif seat == public.seat and not is_banked(public, index):
            hand.append(chip)
    return public._replace(dealt=dealt, hand=tuple(sorted(hand)))


def choices(view: View) -> list[int]:
    """The indexes of the steps at which the seat had more than one legal move."""
    hand, found = list(view.dealt), []
    centre: list[int] = []
    for index, (seat, phase, chip) in enumerate(view.steps):
        is_own = seat == view.seat
        if is_own and len(set(hand) if phase == Phase.PLAY else takeable(centre)) > 1:
            found.append(index)
        if phase == Phase.PLAY:
            centre.append(chip)
            if is_own:
                hand.remove(chip)
        else:
            centre.remove(chip)
            if is_own and not is_banked(view, index):
                hand.append(chip)
    return found
