from twelve_chips.ui.actions import Action, Command


class SetAutoplay(Action[bool]): ...


class ShowContents(Command):
    """All of the words here, and the moves."""

    is_once_only = True


class ReadMore(ShowContents):
    """The same, from the words themselves."""


class EditCopy(Command): ...
