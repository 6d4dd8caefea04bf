from typing import NamedTuple

from twelve_chips.features.authoring.editor import actions
from twelve_chips.features.authoring.editor.render import note_box, overrun_line
from twelve_chips.i18n import Phrase, Words
from twelve_chips.records.notes import Notes, Question
from twelve_chips.ui.actions import Close, Field
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, no_data, open_chip, options


class Form(NamedTuple):
    question: Question
    legal: list[int]
    verdicts: dict[int, Phrase]
    """What the reader will be told of each answer."""
    lacks_data: bool
    notes: Notes
    can_deal_again: bool
    edition: int


def _answer(form: Form, chip: int, words: Words) -> Node:
    field = Field(f"answer.{chip}", lambda text: actions.SetAnswer((chip, text)))
    text = form.question.answers.get(chip, "")
    return h(
        "li.answer",
        open_chip(words, chip),
        h("p.about", words("question.coach", said=form.verdicts[chip])),
        note_box(words("editor.answer", chip=chip), text, field, str(form.edition), words),
    )


def asking_page(form: Form, words: Words) -> Node:
    question = form.question
    hands = (
        (
            words("editor.hands-kept" if keeps else "editor.hands-dealt"),
            actions.KeepHands(keeps),
            keeps == question.keeps_hands,
        )
        for keeps in (False, True)
    )
    field = Field("question", actions.SetQuestion)
    about = words("editor.kept.about" if question.keeps_hands else "editor.dealt.about")
    choice = options(words("editor.hands"), "hands", hands), h("p.about", about)
    return garden_page(
        "asking",
        "",
        None,
        h("h2.unseen", words("editor.ask")),
        h(
            "div.card",
            note_box(words("editor.question"), question.text, field, str(form.edition), words),
            no_data(words) if form.lacks_data else None,
            h("ul.answers", (_answer(form, chip, words) for chip in form.legal)),
            overrun_line(form.notes, words),
        ),
        h(
            "div.card",
            choice if form.can_deal_again else h("p.about", words("editor.needed.about")),
        ),
        h(
            "div.actions",
            button(words("editor.preview"), actions.Preview(), picture="show"),
            button(words("editor.done"), Close(), look="primary"),
        ),
    )
