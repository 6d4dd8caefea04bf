from twelve_chips.ui.actions import Action


class Copy(Action[str]):
    """The text with this name."""


class Download(Action[str]): ...
