"""The whole match on one page: who won, the accuracy, the graph and the costliest decisions."""

from twelve_chips.coach.review import Decision
from twelve_chips.coach.swings import SWING_POINTS
from twelve_chips.features.review import actions
from twelve_chips.features.review.findings import Findings
from twelve_chips.features.review.graph import graph
from twelve_chips.i18n import Words
from twelve_chips.match import narration
from twelve_chips.match.cast import Mood, cast_of
from twelve_chips.screens.coaching import decision_text
from twelve_chips.ui.actions import GoToStep, Share
from twelve_chips.ui.art import figure
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, name_tag, no_data, progress, tool


def _accuracy(review: Findings, words: Words) -> Node:
    if review.progress is not None:
        return h("div.accuracy", progress(words("review.working"), review.progress))
    good, mattered = review.accuracy
    if not mattered:
        return h("div.accuracy", h("p.about", words("review.no-choices")))
    return h(
        "div.accuracy",
        None if review.in_words else h("b", f"{review.accuracy.percent}%"),
        h(
            "p",
            h("strong", words("review.accuracy")),
            h("small", words("review.accuracy.about", good=good, n=mattered)),
        ),
    )


def _mark(review: Findings, mark: Decision, words: Words) -> Node:
    where = words("round", number=mark.round_index + 1)
    return h(
        "button.button.mark",
        h("b", "?" * (1 + (mark.cost >= SWING_POINTS)) if review.in_words else f"−{mark.cost}%"),
        h(
            "span",
            h("span", f"{where}. {words.of(decision_text.move_made(mark, review.names))}"),
            h("small", words.of(decision_text.advice(mark))),
        ),
        type="button",
        does=GoToStep(review.index_of(mark)),
    )


def _costliest(review: Findings, words: Words) -> Node:
    if review.lacks_data:
        return no_data(words)
    if review.progress is not None or not review.accuracy.mattered:
        return h("div.findings")
    if not review.costliest:
        return h("div.findings", h("p.card.clean", words("review.clean")))
    marks = (_mark(review, mark, words) for mark in review.costliest)
    return h("div.findings", h("h3", words("review.costliest")), marks)


def _player(review: Findings, seat: int, words: Words) -> Node:
    mood: Mood = "thinking" if seat == review.seat else "idle"
    name = words.of(review.names[seat])
    return h(
        "button.whose",
        figure(cast_of(review.seats)[seat], "cheering" if seat in review.winners else mood),
        h("span.who", name_tag(name)),
        type="button",
        key=str(seat),
        aria_label=words("review.seat", name=name),
        aria_pressed=str(seat == review.seat).lower(),
        does=actions.ReviewSeat(seat),
    )


def overview(review: Findings, words: Words) -> Node:
    title = words("review.so-far")
    if review.winners:
        title = words.of(narration.victory("match", review.winners, review.names))
    chances = h("figure", h("figcaption.about", words("review.graph.about")), graph(review, words))
    story = h("p.story", " ".join(map(words.of, review.story)))
    return garden_page(
        "overview",
        title,
        [_player(review, seat, words) for seat in range(len(review.seats))],
        h("div.card", story if review.story else None, _accuracy(review, words), chances),
        _costliest(review, words),
        h(
            "div.actions",
            button(words("review.moves"), GoToStep(review.at), look="primary", has_focus=True),
            tool("share", Share(), "share", words),
            tool("editor.edit", actions.Annotate(), "editor", words),
        ),
        h("p.about", words("review.assumes.words" if review.in_words else "review.assumes")),
    )
