from twelve_chips.ui.actions import Action, Command


class ImportText(Action[str]): ...


class OpenRead(Command):
    is_once_only = True


class ChangeText(Command):
    is_once_only = True


class AddToHistory(Command): ...
