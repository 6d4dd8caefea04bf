from twelve_chips.ui.actions import Action


class StartToday(Action[str]):
    """The part with this name."""

    is_once_only = True
