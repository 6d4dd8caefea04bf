"""The round so far: who played and took what, trick by trick."""

from collections.abc import Callable

from twelve_chips.i18n import Words
from twelve_chips.match.scene import Scene
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.move_table import move_table
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import dialog


class LastTrick(Dialog):
    kind = "last-trick"

    def __init__(self, scene: Callable[[], Scene]) -> None:
        self._scene = scene

    def draw(self, words: Words) -> Node:
        scene = self._scene()
        steps = scene.view.steps
        shown = (h("p.about", words("trick.about")), move_table(scene, steps, words))
        return dialog(
            words, "trick", words("last-trick"), shown if steps else h("p", words("trick.none"))
        )
