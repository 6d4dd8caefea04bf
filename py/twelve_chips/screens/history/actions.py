from twelve_chips.ui.actions import Action, Command


class TurnPage(Action[int]): ...


class ReviewPast(Action[int]):
    """The match at this place in the list."""


class Export(Command): ...
