from twelve_chips.i18n import Words
from twelve_chips.play.sitting import Sitting
from twelve_chips.screens.last_trick.tree import last_trick_dialog
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import ScreenKind
from twelve_chips.ui.nodes import Node


class LastTrick(Dialog):
    kind = ScreenKind.LAST_TRICK

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    def draw(self, words: Words) -> Node:
        return last_trick_dialog(self._sitting.scene(), words)
