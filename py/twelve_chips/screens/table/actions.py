from twelve_chips.ui.actions import Command


class AskHint(Command): ...


class TakeBack(Command):
    is_once_only = True


class LowerLevel(Command): ...


class StepUp(Command):
    is_once_only = True


class TakeLesson(Command):
    is_once_only = True
