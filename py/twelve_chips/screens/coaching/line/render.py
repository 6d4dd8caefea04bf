from twelve_chips.coach.reasons import Line
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.scene import Scene
from twelve_chips.screens.coaching.line.actions import PlayLine
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import options, stepper
from twelve_chips.ui.seat import framed_board


def line_page(
    scene: Scene,
    labels: dict[int, Phrase],
    line: Line,
    reason: Phrase,
    words: Words,
    *,
    can_step: dict[int, bool],
    has_table: bool,
) -> Node:
    choices = (
        (words.of(label), PlayLine(chip), chip == line.moves[0]) for chip, label in labels.items()
    )
    panel = h(
        "div.panel",
        prompt(scene, words),
        stepper(words, can_step, options(words("line.which"), "line", choices)),
        h("p.why", words.of(reason)),
        h("p.about", words("line.example" if line.is_only_deal else "line.guess")),
    )
    table = board(scene, words) if has_table else framed_board(h("div"), words)
    return h("div.split.line-page", table, panel)
