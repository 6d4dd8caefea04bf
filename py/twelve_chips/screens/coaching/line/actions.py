from twelve_chips.ui.actions import Action, Command


class ShowMe(Command):
    is_once_only = True


class PlayLine(Action[int]):
    """The one that starts with this chip."""
