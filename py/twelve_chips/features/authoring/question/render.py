from typing import NamedTuple

from twelve_chips.features.authoring.question.actions import AnswerAgain
from twelve_chips.i18n import Words
from twelve_chips.match.scene import Scene
from twelve_chips.ui.actions import ShowMe
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import authors_words, button, go_on, no_data, tool, way


class Reading(NamedTuple):
    text: str
    """The author's: the question, and then the comment on the answer given."""
    is_answered: bool
    has_reason: bool
    lacks_data: bool


def question_page(reading: Reading, scene: Scene, words: Words) -> Node:
    ways = [way("last-trick", words)] if scene.view.steps else []
    if reading.is_answered:
        ways = [
            button(words("question.again"), AnswerAgain(), look="tool", picture="take-back"),
            tool("show-me", ShowMe(), "show", words, reading.has_reason),
            go_on(words("question.play-on")),
        ]
    panel = h(
        "div.panel",
        authors_words(reading.text, words) if reading.text else None,
        no_data(words) if reading.lacks_data else prompt(scene, words),
        h("div.actions", ways),
    )
    return h("div.split.question", board(scene, words), panel)
