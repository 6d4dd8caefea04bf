from twelve_chips.ui.actions import Action, Command


class WholeMatch(Command):
    is_once_only = True


class ReviewSeat(Action[int]): ...


class TryAgain(Command): ...


class ShareThisPosition(Command): ...


class Annotate(Command): ...
