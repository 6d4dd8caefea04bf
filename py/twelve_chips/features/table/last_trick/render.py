from twelve_chips.i18n import Words
from twelve_chips.match.scene import Scene
from twelve_chips.ui.move_table import move_table
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import dialog


def last_trick_dialog(scene: Scene, words: Words) -> Node:
    steps = scene.view.steps
    shown = (h("p.about", words("trick.about")), move_table(scene, steps, words))
    return dialog(
        words, "trick", words("last-trick"), shown if steps else h("p", words("trick.none"))
    )
