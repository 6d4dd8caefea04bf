from typing import NamedTuple

from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.features.authoring.deal import actions
from twelve_chips.features.authoring.drafts.layout import Layout, Spot
from twelve_chips.features.authoring.editor.actions import Undo
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.narration import names_of
from twelve_chips.screens.lineup.render import name_box, player_counts, scorings
from twelve_chips.ui.actions import Chip, Continue
from twelve_chips.ui.art import face_of, icon
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, chip_button, chip_name, name_tag, options


class Placing(NamedTuple):
    record: Record
    layout: Layout
    picked: Spot
    fault: Phrase | None
    is_working: bool
    can_undo: bool
    edition: int


def _chips(layout: Layout, spot: Spot, words: Words) -> Child:
    return (
        chip_button(
            chip,
            words("editor.give-back", chip=chip_name(words, chip)),
            actions.GiveBack((*spot, chip)),
        )
        for chip in layout.at(spot)
    )


def _zone(placing: Placing, spot: Spot, name: str, words: Words) -> Node:
    pick = h(
        "button.button",
        words(f"editor.{spot.zone}"),
        type="button",
        aria_label=f"{words(f'editor.{spot.zone}')}: {name}" if name else None,
        aria_pressed=str(spot == placing.picked).lower(),
        does=actions.PickSpot(spot),
    )
    return h(f"div.zone.in-{spot.zone}", pick, _chips(placing.layout, spot, words), key=spot.zone)


def _seat(placing: Placing, seat: int, words: Words) -> Node:
    record, layout, picked = placing[:3]
    name, hand = words.of(names_of(record.seats, own=False)[seat]), Spot("hand", seat)
    is_picked = picked.seat == seat and picked.zone != "centre"
    pick = h(
        "button.button.round",
        face_of(record.seats, seat),
        type="button",
        aria_label=words("editor.deal-to", name=name),
        aria_pressed=str(is_picked).lower(),
        does=actions.PickSpot(hand),
    )
    leads = h(
        "button.button.round.leads",
        icon("leader"),
        type="button",
        aria_label=words("editor.to-move", name=name),
        aria_pressed=str(seat == layout.to_move).lower(),
        aria_disabled="true" if record.rounds else None,
        does=actions.PickLeader(seat),
    )
    if layout.banks:
        zones = (_zone(placing, spot, name, words) for spot in (hand, Spot("bank", seat)))
        held = h("div.zones", zones)
    else:
        vacant = (h("span.vacant") for _ in range(CHIPS_PER_SEAT - len(layout.at(hand))))
        held = h("span.hand", _chips(layout, hand, words), vacant)
    return h(
        "li.dealt" + when(is_picked, "turn"),
        face_of(record.seats, seat) if layout.banks else pick,
        name_tag(name) if record.rounds else name_box(record.seats[seat], seat, words),
        leads,
        held,
    )


def _box(placing: Placing, words: Words) -> Node:
    """A placed chip leaves a gap, so that the others stay under the finger."""
    rules, layout = placing.record.rules, placing.layout
    left, chips = layout.in_the_box(rules), rules.reds + rules.blues
    box = (
        chip_button(chip, words("editor.give", chip=chip_name(words, chip)), Chip(chip))
        if chips[:index].count(chip) < left.count(chip) and layout.spot_for(chip, placing.picked)
        else h("span.vacant")
        for index, chip in enumerate(chips)
    )
    return h("div.box", box, role="group", aria_label=words("editor.box"))


def deal_page(placing: Placing, words: Words) -> Node:
    record, layout = placing[:2]
    stages = (
        (words(f"editor.from-{stage}"), actions.SetStage(stage), is_placed == bool(layout.banks))
        for stage, is_placed in (("deal", False), ("position", True))
    )
    table = (
        player_counts(record.rules.players, words),
        scorings(record.rules.scoring, words),
        options(words("editor.from"), "stage", stages),
    )
    about = "how-to-place" if layout.banks else "dealt" if layout.is_whole else "how-to-deal"
    seats = (_seat(placing, seat, words) for seat in range(record.rules.players))
    centre = (
        h("li.dealt.middle", _zone(placing, Spot("centre"), "", words)) if layout.banks else None
    )
    said = (
        words("editor.searching")
        if placing.is_working
        else placing.fault and words.of(placing.fault)
    )
    heading = h("h2", words("round", number=len(record.rounds) + 1))
    return garden_page(
        "dealing",
        "",
        None,
        h("div.card", heading if record.rounds else table),
        h("p.about", words(f"editor.{about}")),
        _box(placing, words),
        h("ul.hands", centre, seats, key=str(placing.edition)),
        h("p.message" + when(placing.is_working, "good"), said, role="alert"),
        h(
            "div.actions",
            button(words("editor.undo"), Undo(), picture="take-back", is_off=not placing.can_undo),
            button(words("editor.shuffle"), actions.DealTheRest(), is_off=layout.is_whole),
            button(
                words("editor.to-moves"),
                Continue(),
                look="primary",
                is_off=not (layout.is_whole or layout.banks),
            ),
        ),
    )
