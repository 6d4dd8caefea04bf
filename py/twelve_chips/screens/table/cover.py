"""Between two people: the table that all may see, and what the next one has missed."""

from twelve_chips.engine.tricks import last_open_choice
from twelve_chips.i18n import Words
from twelve_chips.match.scene import Scene
from twelve_chips.ui.art import face_of
from twelve_chips.ui.board import board
from twelve_chips.ui.move_table import move_table
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import go_on


def cover(scene: Scene, words: Words) -> Node:
    view = scene.view
    since = last_open_choice(view) + 1
    missed = None
    if since < len(view.steps):
        missed = h(
            "div.missed",
            h("h2", words("cover.missed"), id="missed"),
            move_table(scene, view.steps, words, since=since),
            tabindex=0,
            role="group",
            aria_labelledby="missed",
        )
    call = h(
        "div.call",
        face_of(scene.seats[view.seat], view.seat),
        h("div", h("h2", words.of(scene.prompt)), h("p.about", words("cover.look-away"))),
    )
    news = h("p.news", words.of(scene.news)) if scene.news else None
    panel = h("div.panel.cover", missed, news, call, go_on(words("cover.show")))
    return h("div.review.handover", board(scene, words, None), panel)
