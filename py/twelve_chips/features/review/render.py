"""The review at the table, one move at a time."""

from twelve_chips.engine.view import Phase
from twelve_chips.features.review import actions
from twelve_chips.features.review.findings import Findings
from twelve_chips.features.review.graph import graph
from twelve_chips.i18n import Words
from twelve_chips.match.scene import CursorState, Scene
from twelve_chips.ui.actions import GoToStep, ShowMe
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.move_table import move_list
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import no_data, one_of, stepper, tool_row
from twelve_chips.ui.seat import framed_board


def moves_page(
    review: Findings,
    scene: Scene,
    cursor_state: CursorState,
    words: Words,
    *,
    has_reason: bool,
    has_table: bool,
) -> Node:
    count, is_on = len(review.places), scene.view.phase != Phase.OVER
    slider = h(
        "input",
        type="range",
        min=0,
        max=count - 1,
        value=review.at,
        aria_label=words("review.move"),
        does=one_of("step", range(count), GoToStep),
    )
    mistakes = {
        each.step
        for each in review.decisions
        if each.round_index == cursor_state.round_index and each.is_mistake
    }
    panel = h(
        "div.panel",
        no_data(words) if review.lacks_data else prompt(scene, words),
        stepper(words, cursor_state.can_step, graph(review, words, slider)),
        tool_row(
            words,
            ("show-me", ShowMe(), "show", has_reason),
            ("review.try-again", actions.TryAgain(), "take-back", is_on),
            ("review.position", actions.ShareThisPosition(), "share", is_on),
        ),
        move_list(scene, cursor_state, words, mistakes=mistakes),
    )
    return h(
        "div.split", board(scene, words) if has_table else framed_board(h("div"), words), panel
    )
