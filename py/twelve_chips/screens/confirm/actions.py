from typing import Literal

from twelve_chips.ui.actions import Action, Command


class Confirm(Action[Literal["keep", "delete"]]):
    is_once_only = True


class Agree(Command):
    is_once_only = True
