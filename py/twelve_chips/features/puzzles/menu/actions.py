from twelve_chips.coach.motives import Motive
from twelve_chips.ui.actions import Action, Command


class MissedWins(Command):
    is_once_only = True


class Practise(Action[Motive]):
    is_once_only = True
