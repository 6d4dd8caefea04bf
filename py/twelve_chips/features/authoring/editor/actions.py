from twelve_chips.ui.actions import Action, Command


class Undo(Command): ...


class DealNext(Command):
    is_once_only = True


class Comment(Action[str]): ...


class ViewFrom(Action[int]): ...


class StartHere(Command): ...


class AskHere(Command): ...


class ShowDetails(Command): ...


class EditQuestion(Action[int]):
    """By its place in the whole record, as for the two below."""


class RemoveQuestion(Action[int]):
    is_once_only = True


class RemoveComment(Action[int]):
    is_once_only = True


class SetQuestion(Action[str]): ...


class SetAnswer(Action[tuple[int, str]]): ...


class KeepHands(Action[bool]): ...


class Preview(Command): ...
