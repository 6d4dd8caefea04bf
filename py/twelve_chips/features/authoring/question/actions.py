from twelve_chips.ui.actions import Command


class AnswerAgain(Command):
    is_once_only = True
