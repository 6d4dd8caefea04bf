from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.record import PERSON
from twelve_chips.i18n import Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.narration import names_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.lineup.actions import PickFace, SetPlayer, SetPlayers
from twelve_chips.screens.lineup.render import name_box, player_counts, scorings
from twelve_chips.ui.actions import Close
from twelve_chips.ui.art import face_of
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, go_on, select


def _seat_row(lineup: Lineup, index: int, words: Words) -> Node:
    seat, name = lineup.seats[index], words.of(names_of(lineup.seats)[index])
    offered = (name for name, level in REGISTRY.items() if level.is_offered or name == seat.player)
    levels = {player: words(f"level.{player}") for player in (PERSON, *offered)}
    about = (
        h(
            "p.about",
            h("b", name),
            h("small", words(f"temper.{cast_of(lineup.seats)[index]}")),
            words(f"about.{seat.player}"),
        )
        if not seat.is_person
        else None
    )
    label = words("lineup.seat", number=index + 1)
    kind = select(
        label, f"player.{index}", seat.player, levels, lambda player: SetPlayer((index, player))
    )
    portrait = h("span.portrait", face_of(lineup.seats, index))
    if seat.is_person:
        portrait = h(
            "button.pick",
            face_of(lineup.seats, index),
            type="button",
            title=words("face.pick"),
            aria_label=words("face.of", number=index + 1),
            does=PickFace(index),
        )
    return h("li.chair", portrait, kind, about or name_box(seat, index, words))


def lineup_page(lineup: Lineup, words: Words) -> Node:
    players = len(lineup.seats)
    third = h(
        "li.third",
        h("p.about", words("lineup.best-with-three")),
        button(words("lineup.add-bot"), SetPlayers(3), picture="add"),
    )
    form = h(
        "div.form",
        h("h2.unseen", words("lineup")),
        player_counts(players, words),
        h(
            "ul.chairs",
            (_seat_row(lineup, index, words) for index in range(players)),
            third if players == 2 else None,
        ),
        scorings(lineup.scoring, words),
        h("p.about.explained", words(f"scoring.{lineup.scoring}.about")),
        h("div.actions", button(words("back"), Close(), picture="previous"), go_on(words("play"))),
    )
    return h("div.board.lineup", form, key="lineup")
