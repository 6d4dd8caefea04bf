from typing import Literal

from twelve_chips.ui.actions import Action


class Confirm(Action[Literal["keep", "delete"]]):
    is_once_only = True
