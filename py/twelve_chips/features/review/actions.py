from twelve_chips.ui.actions import Action, Command


class WholeMatch(Command):
    is_once_only = True


class ReviewSeat(Action[int]): ...


class TryAgain(Command): ...


class Share(Command): ...


class SharePosition(Command): ...


class Annotate(Command): ...
