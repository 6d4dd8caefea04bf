from twelve_chips.ui.actions import Action, Command


class GoToStep(Action[int]):
    """Counted through the whole match."""


class WholeMatch(Command):
    is_once_only = True


class ReviewSeat(Action[int]): ...


class TryAgain(Command): ...


class Share(Command): ...


class SharePosition(Command): ...
