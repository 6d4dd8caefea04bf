from twelve_chips.ui.actions import Action


class ImportText(Action[str]): ...
