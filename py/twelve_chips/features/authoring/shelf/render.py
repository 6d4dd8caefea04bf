from twelve_chips.engine.match import Match
from twelve_chips.features.authoring.drafts.draft import Draft, Shelved
from twelve_chips.features.authoring.shelf import actions
from twelve_chips.i18n import Words
from twelve_chips.match.narration import names_of
from twelve_chips.records.notes import end_of
from twelve_chips.records.validation import excerpt
from twelve_chips.ui.art import face_of, figure, icon
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, open_chip


def _title(draft: Draft, words: Words) -> str:
    """Until it is given one, its first words or its players stand in."""
    said = next(filter(None, map(excerpt, draft.notes.texts)), "")
    return draft.notes.title or said or words.of(names_of(draft.record.seats, own=False))


def _thumbnail(draft: Draft, words: Words) -> Node:
    """Each seat's hand, where a reader would start; with no notes, where the record stands."""
    record, notes = draft.record, draft.notes
    hands = draft.dealing.hands if draft.dealing else ()
    if record.rounds:
        at = notes.start or min([*notes.questions, *notes.comments], default=end_of(record))
        round_ = Match.from_record(record.until(*at)).round
        hands = tuple(round_.view(seat).hand for seat in range(len(record.seats)))
    rows = (
        h("span", face_of(record.seats, seat), (open_chip(words, chip) for chip in hand))
        for seat, hand in enumerate(hands)
    )
    return h("span.thumbnail", rows, aria_hidden="true")


def _row(shelved: Shelved, words: Words) -> Node:
    key, draft, changed = shelved
    title, notes = _title(draft, words), draft.notes
    counts = {"drafts.comments": len(notes.comments), "drafts.questions": len(notes.questions)}
    facts = h(
        "span.facts",
        h("b", title, dir="auto", translate="no"),
        h("small", changed[:16].replace("T", " ")),
        h("small", " · ".join(words(name, n=count) for name, count in counts.items() if count)),
    )
    label = words("drafts.delete", title=title)
    return h(
        "li.shelved",
        h(
            "button.draft",
            _thumbnail(draft, words),
            facts,
            type="button",
            does=actions.EditDraft(key),
        ),
        h(
            "button.button.round",
            icon("delete"),
            type="button",
            aria_label=label,
            title=label,
            does=actions.DeleteDraft(key),
        ),
        key=key,
    )


def shelf_page(drafts: list[Shelved], deleted: Shelved | None, about: str, words: Words) -> Node:
    undo = deleted and h(
        "div.deleted",
        h("p", words("drafts.deleted", title=_title(deleted.draft, words)), role="status"),
        button(words("drafts.bring-back"), actions.BringBack(deleted.key), picture="take-back"),
    )
    return garden_page(
        "drafts",
        "",
        figure("owl"),
        h(
            "div.actions",
            button(words("drafts.new"), actions.NewDraft(), look="primary", picture="add"),
        ),
        undo,
        h("ul.hands", (_row(each, words) for each in drafts)) if drafts else None,
        h("p.about", about),
    )
