"""The editor's first page: the table, and who is dealt what."""

from twelve_chips.engine.deal import Deal
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.features.authoring.editor import actions, edits
from twelve_chips.features.authoring.editor.draft import undealt
from twelve_chips.i18n import Words
from twelve_chips.match.narration import names_of
from twelve_chips.screens.lineup.render import name_box, player_counts, scorings
from twelve_chips.ui.actions import Chip, Continue
from twelve_chips.ui.art import face_of, icon
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, chip_button, chip_name, name_tag


def _hand(record: Record, dealing: Deal, seat: int, taker: int, words: Words) -> Node:
    name, hand = words.of(names_of(record.seats, own=False)[seat]), dealing.hands[seat]
    is_first = not record.rounds
    chips = (
        chip_button(
            chip,
            words("editor.give-back", chip=chip_name(words, chip)),
            actions.GiveBack((seat, chip)),
        )
        for chip in hand
    )
    pick = h(
        "button.button.round",
        face_of(record.seats, seat),
        type="button",
        aria_label=words("editor.deal-to", name=name),
        aria_pressed=str(seat == taker).lower(),
        does=actions.PickSeat(seat),
    )
    leads = h(
        "button.button.round.leads",
        icon("leader"),
        type="button",
        title=words("leader"),
        aria_label=words("editor.leads", name=name),
        aria_pressed=str(seat == dealing.leader).lower(),
        aria_disabled=None if is_first else "true",
        does=actions.PickLeader(seat),
    )
    vacant = (h("span.vacant") for _ in range(CHIPS_PER_SEAT - len(hand)))
    return h(
        "li.dealt" + when(seat == taker, "turn"),
        pick,
        name_box(record.seats[seat], seat, words) if is_first else name_tag(name),
        leads,
        h("span.hand", chips, vacant),
    )


def deal_page(
    record: Record, dealing: Deal, taker: int, edition: int, words: Words, *, can_undo: bool
) -> Node:
    rules, is_whole = record.rules, edits.is_whole(dealing)
    left, chips = undealt(rules, dealing), rules.reds + rules.blues
    # A dealt chip leaves a gap, so that the others stay under the finger.
    box = [
        chip_button(chip, words("editor.give", chip=chip_name(words, chip)), Chip(chip))
        if chips[:index].count(chip) < left.count(chip)
        and edits.taker_of(dealing, chip, taker) is not None
        else h("span.vacant")
        for index, chip in enumerate(chips)
    ]
    table = player_counts(rules.players, words), scorings(rules.scoring, words)
    hands = (_hand(record, dealing, seat, taker, words) for seat in range(rules.players))
    heading = h("h2", words("round", number=len(record.rounds) + 1))
    return garden_page(
        "dealing",
        "",
        None,
        h("div.card", heading if record.rounds else table),
        h("p.about", words("editor.dealt" if is_whole else "editor.how-to-deal")),
        h("div.box", box, role="group", aria_label=words("editor.box")),
        h("ul.hands", hands, key=str(edition)),
        h(
            "div.actions",
            button(words("editor.undo"), actions.Undo(), picture="take-back", is_off=not can_undo),
            button(words("editor.shuffle"), actions.DealTheRest(), is_off=is_whole),
            button(words("editor.to-moves"), Continue(), look="primary", is_off=not is_whole),
        ),
    )
