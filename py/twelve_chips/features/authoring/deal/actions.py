from twelve_chips.features.authoring.drafts.layout import Spot, Zone
from twelve_chips.ui.actions import Action, Command


class SetStage(Action[str]):
    """Either "deal" or "position"."""


class PickSpot(Action[Spot]):
    """Where the next chips go."""


class PickLeader(Action[int]): ...


class GiveBack(Action[tuple[Zone, int, int]]):
    """A zone, its seat, and the chip that goes back in the box."""

    is_once_only = True


class DealTheRest(Command): ...
