"""Set-up: the first screen, and the one that changes the table."""

from twelve_chips.app.formats.checks import NAME_LIMIT, PLAYERS
from twelve_chips.app.formats.settings import Lineup
from twelve_chips.app.narration import names_of
from twelve_chips.app.session import Session
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.i18n import Words
from twelve_chips.ui.art import face
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, go_on, is_long, open_chip, options, select


def hero(words: Words) -> Node:
    fan = h("div.fan", (open_chip(words, chip) for chip in (1, 6, 12, 9, 3)), aria_hidden="true")
    return h("div.hero", fan, h("h2", words("title")), h("p", words("tagline")))


def _guests(lineup: Lineup, words: Words) -> Node:
    names = [words.of(name) for name in names_of(lineup.seats)]
    guests = (
        h(
            "li",
            face(seat.player, index),
            h("bdi", names[index], translate="no"),
            None if seat.is_person else h("small", words(f"level.{seat.player}")),
        )
        for index, seat in enumerate(lineup.seats)
    )
    return h("ul.guests" + when(any(map(is_long, names)), "in-pairs"), guests)


def home(session: Session) -> Node:
    context, words = session.context, session.context.words
    offer = None
    if session.offered:
        slot, game = session.offered
        label = words("resume", number=len(game.record.rounds))
        offer = h("div.offer", button(label, "resume", slot, picture="next"), key="resume")
    elif context.setting("tutorial") == "offer":
        offer = h(
            "div.offer",
            button(words("tutorial.offer"), "open", "tutorial", picture="tutorial"),
            button(words("tutorial.skip"), "set", "tutorial=seen", look="round", picture="close"),
        )
    panel = h(
        "div.start",
        _guests(session.lineup, words),
        go_on(words("new-match" if session.offered else "play")),
        h(
            "div.ways",
            button(words("lineup"), "open", "lineup", picture="lineup"),
            button(words("daily"), "daily", picture="daily"),
            button(words("history"), "open", "history", picture="history"),
        ),
        offer,
    )
    return h("div.board.home", h("div.welcome", hero(words), panel), key="home")


def _chair(lineup: Lineup, index: int, words: Words) -> Node:
    seat, name = lineup.seats[index], words.of(names_of(lineup.seats)[index])
    offered = (player for player in PLAYERS if player != "random" or player == seat.player)
    levels = ((player, words(f"level.{player}")) for player in offered)
    about = (
        h("p.about", h("b", name), " ", words(f"about.{seat.player}"))
        if not seat.is_person
        else None
    )
    name_box = h(
        "input",
        type="text",
        name=f"name.{index}",
        value=seat.name,
        placeholder=words("lineup.name"),
        maxlength=NAME_LIMIT,
        autocomplete="off",
        dir="auto",
        aria_label=words("lineup.name-of", number=index + 1),
        data_input="edit",
    )
    label = words("lineup.seat", number=index + 1)
    kind = select(label, "edit", seat.player, levels, f"player.{index}")
    return h("li.chair", h("span.portrait", face(seat.player, index)), kind, about or name_box)


def lineup_page(lineup: Lineup, words: Words) -> Node:
    players = len(lineup.seats)
    counts = ((count, str(count)) for count in PLAYER_COUNTS)
    scorings = ((scoring, words(f"scoring.{scoring}")) for scoring in SCORINGS)
    third = h(
        "li.third",
        h("p.about", words("lineup.best-with-three")),
        button(words("lineup.add-bot"), "edit", "players=3", picture="add"),
    )
    form = h(
        "div.form",
        h("h2.unseen", words("lineup")),
        options(words("lineup.players"), "edit", "players", players, counts),
        h(
            "ul.chairs",
            (_chair(lineup, index, words) for index in range(players)),
            third if players == 2 else None,
        ),
        options(words("lineup.scoring"), "edit", "scoring", lineup.scoring, scorings),
        h("p.about.explained", words(f"scoring.{lineup.scoring}.about")),
        h("div.actions", button(words("back"), "close", picture="previous"), go_on(words("play"))),
    )
    return h("div.board.lineup", form, key="lineup")
