from typing import Literal

from twelve_chips.ui.actions import Action, Command

Tab = Literal["matches", "progress"]


class ShowTab(Action[Tab]): ...


class TurnPage(Action[int]): ...


class ReviewPast(Action[int]):
    """The match at this place in the list."""


class DeletePast(Action[int]):
    """The match at this place in the list."""

    is_once_only = True


class DeleteUnfinished(Action[str]):
    """The match in this slot."""

    is_once_only = True


class DeleteAll(Command):
    is_once_only = True


class Export(Command): ...
