"""When people share a screen: the table that all may see, and the moves that they have missed."""

from twelve_chips.engine.tricks import last_open_choice
from twelve_chips.i18n import Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.scene import Scene
from twelve_chips.ui.art import figure
from twelve_chips.ui.board import board
from twelve_chips.ui.move_table import move_table
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import go_on


def _moves_since(scene: Scene, since: int, title: str, words: Words) -> Node | None:
    if since >= len(scene.view.steps):
        return None
    moves = move_table(scene, scene.view.steps, words, since=since)
    heading = h("h2", title, id="missed")
    return h("div.missed", heading, moves, role="group", aria_labelledby="missed", tabindex=0)


def last_moves(scene: Scene, words: Words) -> Node | None:
    """No cover follows a round's last moves, so they stand beside its result."""
    if len(scene.sharers) < 2:
        return None
    seen = min(last_open_choice(scene.view._replace(seat=seat)) for seat in scene.sharers)
    return _moves_since(scene, seen + 1, words("cover.last-moves"), words)


def cover(scene: Scene, words: Words) -> Node:
    view = scene.view
    call = h(
        "div.call",
        figure(cast_of(scene.seats)[view.seat], "playing"),
        h("div", h("h2", words.of(scene.prompt)), h("p.about", words("cover.look-away"))),
    )
    panel = h(
        "div.panel.cover",
        call,
        go_on(words("cover.show")),
        h("p.news", words.of(scene.news)) if scene.news else None,
        _moves_since(scene, last_open_choice(view) + 1, words("cover.missed"), words),
    )
    return h("div.split.handover", board(scene._replace(speech=None), words), panel)
