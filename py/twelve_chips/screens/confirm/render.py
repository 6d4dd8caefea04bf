from twelve_chips.engine.record import Participant
from twelve_chips.i18n import Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.narration import names_of
from twelve_chips.screens.confirm.actions import Agree, Confirm
from twelve_chips.ui.actions import Close
from twelve_chips.ui.art import face
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, dialog


def confirmation(
    seats: tuple[Participant, ...], round_number: int, words: Words, *, caution: str
) -> Node:
    return dialog(
        words,
        "confirm",
        words("confirm.title"),
        h("div.faces-in-row", (face(animal) for animal in cast_of(seats))),
        h("p", words("confirm.text", names=names_of(seats), number=round_number)),
        h("p.caution", words(caution)) if caution else None,
        button(words("confirm.keep"), Confirm("keep"), look="primary", has_focus=True),
        button(words("confirm.delete"), Confirm("delete")),
        button(words("cancel"), Close()),
    )


def question(title: str, text: str, yes: str, words: Words) -> Node:
    return dialog(
        words,
        "confirm",
        title,
        h("p", text),
        button(yes, Agree()),
        button(words("cancel"), Close(), look="primary", has_focus=True),
    )
