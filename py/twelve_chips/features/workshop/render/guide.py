"""Beside the editor: the five steps, and what a view holds."""

from functools import cache, lru_cache

from twelve_chips.engine.view import View
from twelve_chips.features.workshop import actions
from twelve_chips.features.workshop.render.outcome import position
from twelve_chips.features.workshop.steps import STEPS
from twelve_chips.i18n import Words
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, options, way

_FIELDS = ("phase", "hand", "centre", "total", "banks", "seat", "leader", "colours")


@cache
def steps_card(step: int, words: Words) -> Node:
    numbers = range(1, len(STEPS) + 1)
    tabs = ((str(number), actions.ShowStep(number), number == step) for number in numbers)
    try_it = button(words("workshop.step.open"), actions.TryStep(), picture="editor")
    return h(
        "section.card.ws-steps",
        options(words("workshop.steps"), "step", tabs),
        h("h2", words(f"workshop.step.{step}")),
        h("p", words(f"workshop.step.{step}.text")),
        h("div.actions", try_it, way("rules", words)),
        key="steps",
    )


def _row(expression: str, value: object, about: str) -> Node:
    code = h("code", f"view.{expression}", translate="no"), h("samp", repr(value), translate="no")
    return h("li", code, h("span.about", about), key=expression)


@lru_cache(maxsize=2)
def view_card(view: View, words: Words) -> Node:
    rows = [_row("legal_moves()", view.legal_moves(), words("workshop.view.legal_moves"))]
    rows += (_row(name, getattr(view, name), words(f"workshop.view.{name}")) for name in _FIELDS)
    last = "steps[-1]" if view.steps else "steps"
    rows.append(_row(last, view.steps[-1] if view.steps else (), words("workshop.view.steps")))
    return h(
        "section.card.ws-view",
        h("h2", words("workshop.view")),
        position(view, words),
        button(words("workshop.view.next"), actions.NextSample(), picture="next"),
        h("ul", rows),
        h("p.about", words("workshop.league.invite")),
        key="view",
    )
