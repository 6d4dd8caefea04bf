from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.i18n import Words
from twelve_chips.match.narration import names_of
from twelve_chips.records.validation import NAME_LIMIT
from twelve_chips.screens.lineup.actions import PickFace, SetName, SetPlayer, SetPlayers, SetScoring
from twelve_chips.storage.settings import Lineup
from twelve_chips.ui.actions import Close, Field
from twelve_chips.ui.art import face_of
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, go_on, options, select


def name_box(seat: Participant, index: int, words: Words) -> Node:
    return h(
        "input",
        type="text",
        name=f"name.{index}",
        value=seat.name,
        placeholder=words("lineup.name"),
        maxlength=NAME_LIMIT,
        autocomplete="off",
        dir="auto",
        aria_label=words("lineup.name-of", number=index + 1),
        does=Field(f"name.{index}", lambda text: SetName((index, text))),
    )


def player_counts(players: int, words: Words) -> Node:
    counts = ((str(count), SetPlayers(count), count == players) for count in PLAYER_COUNTS)
    return options(words("lineup.players"), "players", counts)


def scorings(chosen: str, words: Words) -> Node:
    choices = (
        (words(f"scoring.{scoring}"), SetScoring(scoring), scoring == chosen)
        for scoring in SCORINGS
    )
    return options(words("lineup.scoring"), "scoring", choices)


def _chair(lineup: Lineup, index: int, words: Words) -> Node:
    seat, name = lineup.seats[index], words.of(names_of(lineup.seats)[index])
    offered = (name for name, level in REGISTRY.items() if level.is_offered or name == seat.player)
    levels = {player: words(f"level.{player}") for player in (PERSON, *offered)}
    about = (
        h("p.about", h("b", name), " ", words(f"about.{seat.player}"))
        if not seat.is_person
        else None
    )
    label = words("lineup.seat", number=index + 1)
    kind = select(
        label, f"player.{index}", seat.player, levels, lambda player: SetPlayer((index, player))
    )
    portrait = h("span.portrait", face_of(seat, index))
    if seat.is_person:
        portrait = h(
            "button.pick",
            face_of(seat, index),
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
            (_chair(lineup, index, words) for index in range(players)),
            third if players == 2 else None,
        ),
        scorings(lineup.scoring, words),
        h("p.about.explained", words(f"scoring.{lineup.scoring}.about")),
        h("div.actions", button(words("back"), Close(), picture="previous"), go_on(words("play"))),
    )
    return h("div.board.lineup", form, key="lineup")
