from twelve_chips.ui.actions import Command


class LowerLevel(Command): ...
