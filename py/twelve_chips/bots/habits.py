"""The lowest level: a fixed habit, which its character tells. The words are under `habit.NAME`."""

from collections.abc import Callable

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import is_red
from twelve_chips.engine.tricks import is_banked
from twelve_chips.engine.view import Phase, View
from twelve_chips.work import Work

GENTLE = "gentle"


def just_taken(view: View, seat: int) -> int | None:
    """The chip that the seat's latest move put into its hand."""
    for index, (mover, phase, chip) in reversed([*enumerate(view.steps)]):
        if mover == seat:
            return chip if phase == Phase.TAKE and not is_banked(view, index) else None
    return None


def _hoard(view: View) -> int:
    return view.legal_moves()[0 if view.phase == Phase.PLAY else -1]


def _give_back(view: View) -> int:
    return just_taken(view, view.seat) or _hoard(view)


HABITS: dict[str, Callable[[View], int]] = {
    "biggest": lambda view: view.legal_moves()[-1],
    "smallest": lambda view: view.legal_moves()[0],
    "hoard": _hoard,
    "reds": lambda view: max(view.legal_moves(), key=lambda chip: (is_red(chip), chip)),
    "give-back": _give_back,
}
BY_SEAT = ("reds", "biggest", "hoard", "smallest")
"""For a bot whose animal nobody has picked."""


def gentle(view: View, chance: Chance) -> Work[int]:
    yield
    return HABITS[BY_SEAT[view.seat]](view)
