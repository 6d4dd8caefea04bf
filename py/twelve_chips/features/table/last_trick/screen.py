from collections.abc import Callable

from twelve_chips.features.table.last_trick.render import last_trick_dialog
from twelve_chips.i18n import Words
from twelve_chips.match.scene import Scene
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import ScreenKind
from twelve_chips.ui.nodes import Node


class LastTrick(Dialog):
    kind = ScreenKind.LAST_TRICK

    def __init__(self, scene: Callable[[], Scene]) -> None:
        self._scene = scene

    def draw(self, words: Words) -> Node:
        return last_trick_dialog(self._scene(), words)
