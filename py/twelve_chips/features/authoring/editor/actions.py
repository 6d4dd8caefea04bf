from twelve_chips.ui.actions import Action, Command


class Undo(Command): ...


class StartOver(Command):
    is_once_only = True


class PickSeat(Action[int]):
    """The one that the next chips are dealt to."""


class PickLeader(Action[int]): ...


class GiveBack(Action[tuple[int, int]]):
    """A seat, and the chip that it returns to the box."""

    is_once_only = True


class DealTheRest(Command): ...


class DealNext(Command):
    is_once_only = True


class Comment(Action[str]): ...


class ViewFrom(Action[int]): ...


class StartHere(Command): ...


class AskHere(Command): ...


class SetQuestion(Action[str]): ...


class SetAnswer(Action[tuple[int, str]]): ...


class KeepHands(Action[bool]): ...


class Preview(Command): ...
