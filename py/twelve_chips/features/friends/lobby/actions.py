from twelve_chips.ui.actions import Action, Command


class ShowRelays(Command):
    is_once_only = True


class ShowOptions(Command):
    is_once_only = True


class InviteAgain(Command):
    is_once_only = True


class SetRelays(Action[str]): ...


class Return(Action[str]):
    """To the table with this topic."""

    is_once_only = True


class NewTable(Command):
    is_once_only = True
