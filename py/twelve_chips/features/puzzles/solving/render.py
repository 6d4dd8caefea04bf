from typing import NamedTuple

from twelve_chips.coach.motives import motive_name
from twelve_chips.features.puzzles.puzzle import Listing
from twelve_chips.features.puzzles.rating import MOST_STARS, stars
from twelve_chips.features.puzzles.solving.actions import Skip, StartAgain
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.ui.actions import AskHint, RetryData
from twelve_chips.ui.art import figure
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, go_on
from twelve_chips.ui.reveal import reveal


class Ending(NamedTuple):
    verdict: Phrase
    reasons: list[Phrase]
    listing: Listing | None
    rating: tuple[int, int] | None
    """The rating, and by how much this puzzle changed it."""
    onward: Phrase
    can_skip: bool


def _tool(label: str, action: AskHint | Skip, picture: str, is_on: bool) -> Node:
    return button(label, action, look="tool", picture=picture, is_off=not is_on)


def table(scene: Scene, words: Words, *, can_show: bool, can_restart: bool) -> Node:
    if scene.result:
        return reveal(scene, scene.result, words)
    show = _tool(words("puzzle.show"), AskHint(), "hint", can_show)
    restart = button(words("puzzle.restart"), StartAgain(), look="round", picture="take-back")
    return board(scene, words, prompt(scene, words), restart if can_restart else None, show)


def _beside_the_table(scene: Scene, words: Words, *content: Child) -> Node:
    panel = h("div.panel.teller" + when(scene.phase == PagePhase.SOLVED, "solved"), content)
    scene = scene._replace(speech=None)
    table = reveal(scene, scene.result, words) if scene.result else board(scene, words)
    return h("div.split", table, panel)


def _label(listing: Listing, words: Words) -> Node:
    count = stars(listing.difficulty)
    shown = h(
        "span.stars",
        "★" * count + "☆" * (MOST_STARS - count),
        role="img",
        aria_label=words("puzzle.stars", count=count, most=MOST_STARS),
    )
    return h("p.about", words("puzzle.label", motive=motive_name(listing.motive)), " ", shown)


def _rating(rating: int, change: int, words: Words) -> Node:
    signed = f"{change:+}".replace("-", "−")
    return h("p.rated", words("puzzle.rated", rating=rating, change=signed))


def ending(scene: Scene, end: Ending, words: Words) -> Node:
    ways = h(
        "div.onward",
        None
        if scene.phase == PagePhase.SOLVED
        else _tool(words("puzzle.show"), AskHint(), "hint", is_on=True),
        go_on(words.of(end.onward)),
        _tool(words("puzzle.skip"), Skip(), "next", is_on=True) if end.can_skip else None,
    )
    return _beside_the_table(
        scene,
        words,
        h(
            "div.outcome",
            h("h2", words.of(end.verdict)),
            end.rating and _rating(*end.rating, words),
        ),
        h("p.why", " ".join(map(words.of, end.reasons))),
        end.listing and _label(end.listing, words),
        ways,
    )


def no_puzzle(message: str, words: Words, *, can_retry: bool, can_go_on: bool) -> Node:
    retry = button(words("retry"), RetryData(), look="primary", has_focus=True)
    onward = go_on(words("puzzle.another")) if can_go_on else retry if can_retry else None
    return garden_page(
        "dead-end.no-puzzle", "", figure("owl", "thinking"), h("div.card", h("p", message), onward)
    )
