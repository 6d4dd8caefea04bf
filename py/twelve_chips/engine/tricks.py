"""A view's steps, read as tricks."""

from twelve_chips.engine.rules import CHIPS_PER_SEAT, takeable
from twelve_chips.engine.view import Phase, Step, View


def current_trick(view: View) -> tuple[Step, ...]:
    return view.steps[len(view.steps) - len(view.steps) % (2 * view.rules.players) :]


def latest_winning_play(view: View) -> Step | None:
    """Of the latest trick in which everyone has played."""
    players = view.rules.players
    start = (len(view.steps) - players) // (2 * players) * 2 * players
    plays = view.steps[start : start + players] if start >= 0 else ()
    return max(plays, key=lambda step: step.chip, default=None)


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


def last_open_choice(view: View) -> int:
    """The index of the seat's latest step that the others could not foretell, or -1."""
    held, last = CHIPS_PER_SEAT, -1
    centre: list[int] = []
    for index, (seat, phase, chip) in enumerate(view.steps):
        is_play = phase == Phase.PLAY
        if seat == view.seat:
            if (held if is_play else len(takeable(centre))) > 1:
                last = index
            held -= is_banked(view, index)
        if is_play:
            centre.append(chip)
        else:
            centre.remove(chip)
    return last
