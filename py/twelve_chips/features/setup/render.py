from twelve_chips.engine.record import PERSON
from twelve_chips.i18n import Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.narration import names_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.lineup.actions import PickFace, SetPlayer, SetPlayers
from twelve_chips.screens.lineup.render import (
    character,
    lengths,
    levels_for,
    name_box,
    player_counts,
    scorings,
)
from twelve_chips.ui.art import figure, icon
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, go_on, select


def _place(lineup: Lineup, index: int, words: Words) -> Node:
    seat, animal = lineup.seats[index], cast_of(lineup.seats)[index]
    name = words.of(names_of(lineup.seats)[index])
    portrait = h(
        "button.window",
        figure(animal),
        icon("swap"),
        type="button",
        aria_label=words("face.of", number=index + 1),
        does=PickFace(index),
    )
    if seat.is_person:
        who = name_box(seat, index, words)
    else:
        who = h("p.rival", h("b", name), h("small", character(seat, index, animal, words)))
    levels = {player: words(f"level.{player}") for player in (PERSON, *levels_for(seat))}
    label = words("lineup.seat", number=index + 1)
    kind = select(
        label, f"player.{index}", seat.player, levels, lambda player: SetPlayer((index, player))
    )
    return h("li.place-card", portrait, who, kind)


def _third_seat(words: Words) -> Node:
    add = button(words("lineup.add-bot"), SetPlayers(3), picture="add")
    return h("div.actions.third", h("p.about", words("lineup.best-with-three")), add)


def lineup_page(lineup: Lineup, words: Words) -> Node:
    players = len(lineup.seats)
    choices = h(
        "div.card",
        h(
            "div",
            h(
                "div.side-by-side",
                player_counts(players, words),
                lengths(words, is_quick=lineup.quick),
            ),
            h("p.about", words("length.quick.about")) if lineup.quick else None,
            _third_seat(words) if players == 2 else None,
        ),
        h(
            "div",
            scorings(lineup.scoring, words),
            h("p.about", words(f"scoring.{lineup.scoring}.about")),
        ),
    )
    form = h(
        "div.seating",
        h("h2.unseen", words("lineup")),
        h("ul.place-cards", (_place(lineup, index, words) for index in range(players))),
        choices,
        go_on(words("play")),
    )
    return h("div.setup", h("div.skyline"), form, key="lineup")
