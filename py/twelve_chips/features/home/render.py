from typing import NamedTuple

from twelve_chips.i18n import Words
from twelve_chips.match.narration import names_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.ui.actions import Open, Resume, Set
from twelve_chips.ui.art import face_of
from twelve_chips.ui.menu_item import MenuItem, menu_button
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, go_on, is_long, offline_ready, open_chip


class UnfinishedMatch(NamedTuple):
    """An unfinished match to go on with."""

    slot: str
    round_number: int


def hero(words: Words) -> Node:
    fan = h("div.fan", (open_chip(words, chip) for chip in (1, 6, 12, 9, 3)), aria_hidden="true")
    return h("div.hero", fan, h("h2", words("title")), h("p", words("tagline")))


def _guests(lineup: Lineup, words: Words) -> Node:
    names = [words.of(name) for name in names_of(lineup.seats)]
    guests = (
        h(
            "li",
            face_of(seat, index),
            h("bdi", names[index], translate="no"),
            None if seat.is_person else h("small", words(f"level.{seat.player}")),
        )
        for index, seat in enumerate(lineup.seats)
    )
    return h("ul.guests" + when(any(map(is_long, names)), "in-pairs"), guests)


def home(
    lineup: Lineup,
    offered: UnfinishedMatch | None,
    items: list[MenuItem],
    words: Words,
    *,
    offers_tutorial: bool,
    is_offline_ready: bool,
) -> Node:
    offer = None
    if offered:
        label = words("resume", number=offered.round_number)
        offer = h("div.offer", button(label, Resume(offered.slot), picture="next"), key="resume")
    elif offers_tutorial and "tutorial.offer" in words:
        offer = h(
            "div.offer",
            button(words("tutorial.offer"), Open("tutorial"), picture="tutorial"),
            button(
                words("tutorial.skip"), Set(("tutorial", "seen")), look="round", picture="close"
            ),
        )
    panel = h(
        "div.start",
        _guests(lineup, words),
        go_on(words("new-match" if offered else "play")),
        h("div.ways", (menu_button(item, words) for item in items)),
        offer,
    )
    ready = offline_ready(words) if is_offline_ready else None
    return h("div.board.home", h("div.welcome", hero(words), panel), ready, key="home")
