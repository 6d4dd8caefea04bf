from twelve_chips.ui.actions import Command


class AskHint(Command): ...


class TakeBack(Command):
    is_once_only = True


class LowerLevel(Command): ...
