from twelve_chips.ui.actions import Action


class PlayLine(Action[int]):
    """The one that starts with this chip."""
