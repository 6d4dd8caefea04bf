from twelve_chips.ui.actions import Command


class StartAgain(Command):
    is_once_only = True


class Skip(Command):
    is_once_only = True
