"""The review at the table, one move at a time."""

from twelve_chips.engine.view import Phase, Step
from twelve_chips.i18n import Words
from twelve_chips.play.scene import Scene
from twelve_chips.screens.line.actions import ShowMe
from twelve_chips.screens.review import actions
from twelve_chips.screens.review.findings import Findings
from twelve_chips.screens.review.graph import graph
from twelve_chips.screens.review.overview import no_data
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.ledger import ledger
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, one_of, stepper


def _move_list(review: Findings, scene: Scene, steps: tuple[Step, ...], words: Words) -> Node:
    round_index, now = review.places[review.at]
    mistakes = {
        each.step
        for each in review.decisions
        if each.round_index == round_index and each.is_mistake
    }

    def link(step: int, shown: Child) -> Node:
        return h(
            "button.move" + when(step in mistakes, "mistake"),
            shown,
            h("span.flaw", "?", role="img", aria_label=words("review.mistake"))
            if step in mistakes
            else None,
            type="button",
            aria_current="step" if step == now else None,
            does=actions.GoToStep(review.at - now + step),
        )

    moves = ledger(scene, steps, words, wrap=link)
    return h("div.move-list", moves, role="group", aria_label=words("review.list"))


def moves_page(
    review: Findings, scene: Scene, steps: tuple[Step, ...], words: Words, *, has_reason: bool
) -> Node:
    """`steps` are the whole round's."""
    count, is_over = len(review.places), scene.view.phase == Phase.OVER
    slider = h(
        "input",
        type="range",
        min=0,
        max=count - 1,
        value=review.at,
        aria_label=words("review.move"),
        does=one_of("step", range(count), actions.GoToStep),
    )
    tools = (
        (words("review.whole"), actions.WholeMatch(), "review", False),
        (words("show-me"), ShowMe(), "show", not has_reason),
        (words("review.try-again"), actions.TryAgain(), "take-back", is_over),
        (words("review.position"), actions.SharePosition(), "share", is_over),
    )
    can_step = {by: 0 <= review.at + by < count for by in (-1, 1)}
    panel = h(
        "div.panel",
        no_data(words) if review.lacks_data else prompt(scene, words),
        stepper(words, can_step, graph(review, words, slider)),
        h(
            "div.ways",
            (
                button(label, action, look="tool", picture=picture, is_off=is_off)
                for label, action, picture, is_off in tools
            ),
        ),
        _move_list(review, scene, steps, words),
    )
    return h("div.review", board(scene, words, None), panel)
