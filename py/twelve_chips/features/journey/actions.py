from twelve_chips.ui.actions import Action, Command


class OpenStop(Action[str]):
    is_once_only = True


class NewDeal(Command):
    is_once_only = True


class SameDeal(Command):
    is_once_only = True


class WearFace(Action[str]): ...
