from typing import NamedTuple

from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.record import PERSON, Participant, Record
from twelve_chips.features.friends.lobby.actions import (
    InviteAgain,
    NewTable,
    Return,
    SetRelays,
    ShowOptions,
    ShowRelays,
)
from twelve_chips.features.friends.protocol.invitation import ADDRESS_LIMIT, RELAY_LIMIT
from twelve_chips.features.friends.table.actions import Leave
from twelve_chips.i18n import YOU, Phrase, Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.narration import names_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.validation import NAME_LIMIT
from twelve_chips.screens.lineup.actions import PickFace, SetName, SetPlayer
from twelve_chips.screens.lineup.render import lengths, player_counts, scorings
from twelve_chips.ui.actions import Close, Continue, Field
from twelve_chips.ui.art import face_of, figure
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, dialog, go_on, name_tag, select, tokens, way


class Listed(NamedTuple):
    """An unfinished table."""

    topic: str
    day: str
    friends: tuple[str, ...]


def _own_seat_row(seats: tuple[Participant, ...], words: Words) -> Node:
    label = words("face.pick")
    pick = h(
        "button.button.round",
        face_of(seats, 0),
        type="button",
        title=label,
        aria_label=label,
        does=PickFace(0),
    )
    name = h(
        "input",
        type="text",
        name="name.0",
        value=seats[0].name,
        placeholder=words("online.your-name"),
        maxlength=NAME_LIMIT,
        autocomplete="off",
        dir="auto",
        aria_label=words("online.your-name"),
        does=Field("name.0", lambda text: SetName((0, text))),
    )
    return h("li.own-place", pick, name)


def _other_seat_row(lineup: Lineup, seat: int, words: Words) -> Node:
    participant = lineup.seats[seat]
    offered = (
        name for name, level in REGISTRY.items() if level.is_offered or name == participant.player
    )
    players = {PERSON: words("online.friend")} | {
        level: words(f"level.{level}") for level in offered
    }
    kind = select(
        words("lineup.seat", number=seat + 1),
        f"player.{seat}",
        participant.player,
        players,
        lambda player: SetPlayer((seat, player)),
    )
    return h("li", kind)


def _privacy(words: Words) -> Node:
    return h("button.privacy", words("online.privacy"), type="button", does=ShowRelays())


def _way_in(label: str, problem: Phrase | None, words: Words) -> Child:
    return (
        h("p.message", words.of(problem), role="alert") if problem else None,
        button(label, Continue(), look="primary", is_off=bool(problem), has_focus=True),
        _privacy(words),
    )


def _way_back(table: Listed, words: Words) -> Node:
    who = words.of(list(table.friends)) if table.friends else table.day
    return button(words("online.return", table=who), Return(table.topic))


def _options(lineup: Lineup, words: Words) -> Child:
    others = (_other_seat_row(lineup, seat, words) for seat in range(1, len(lineup.seats)))
    return (
        h("ul.places", others),
        scorings(lineup.scoring, words),
        lengths(words, is_quick=lineup.quick),
    )


def host_lobby(
    lineup: Lineup,
    tables: list[Listed],
    problem: Phrase | None,
    words: Words,
    *,
    shows_options: bool,
) -> Node:
    party = [
        figure(animal, look="awaited" if seat and lineup.seats[seat].is_person else "")
        for seat, animal in enumerate(cast_of(lineup.seats))
    ]
    has_bot = not all(seat.is_person for seat in lineup.seats)
    length = words("length.quick" if lineup.quick else "length.full")
    summary = words("online.options", length=length, scoring=words(f"scoring.{lineup.scoring}"))
    form = h(
        "div.card",
        h("ul.places", _own_seat_row(lineup.seats, words)),
        player_counts(len(lineup.seats), words),
        _options(lineup, words) if shows_options else button(summary, ShowOptions()),
        h("p.about", words("online.bots-known", who=YOU)) if has_bot and not problem else None,
        _way_in(words("lobby"), problem, words),
    )
    return garden_page(
        "lobby.hosting",
        "",
        party,
        h("h2.unseen", words("lobby.title")),
        h("div.returns", (_way_back(table, words) for table in tables)) if tables else None,
        form,
    )


def still_open(words: Words) -> Node:
    card = h(
        "div.card",
        h("h2", words("online.still-open")),
        go_on(words("online.go-back")),
        button(words("new-table"), NewTable()),
    )
    return garden_page("dead-end", "", figure("puppy", "playing"), card)


def guest_lobby(own: Participant, words: Words) -> Node:
    card = h(
        "div.card",
        h("p", words("tagline")),
        h("ul.places", _own_seat_row((own,), words)),
        _way_in(words("online.join"), None, words),
    )
    return garden_page(
        "lobby", words("online.invited"), figure(cast_of((own,))[0], "playing"), card
    )


def seat_lobby(words: Words) -> Node:
    way_in = _way_in(words("online.play-here"), None, words)
    card = h("div.card", h("p", words("online.seat.arrived")), way_in)
    return garden_page("lobby", "", figure("puppy", "playing"), card)


def old_table(
    record: Record,
    held: list[int],
    problem: Phrase | None,
    words: Words,
    *,
    is_over: bool,
    can_invite: bool,
) -> Node:
    rows = (
        h(
            "li.comer",
            face_of(record.seats, seat),
            h("span.comer-facts", name_tag(words.of(name))),
            tokens(words, held[seat], record.rules.tokens_to_win),
        )
        for seat, name in enumerate(names_of(record.seats, own=False))
    )
    finish = button(words("online.finish-with-bots"), Leave("bots"), look="primary", has_focus=True)
    invite = button(words("online.invite-again"), InviteAgain(), is_off=bool(problem))
    card = h(
        "div.card",
        h("p", words("online.old.over" if is_over else "online.old"), data_notice="old-table"),
        h("ul.comers", rows),
        way("review", words) if is_over else finish,
        h("p.message", words.of(problem), role="alert") if problem else None,
        (invite, _privacy(words)) if can_invite else None,
    )
    return garden_page("lobby", "", [figure(each) for each in cast_of(record.seats)], card)


def relays_dialog(
    relays: tuple[str, ...], typed: str | None, problem: Phrase | None, words: Words
) -> Node:
    """A guest, for whom `typed` is None, uses the invitation's."""
    own = h(
        "div.copyable",
        h("label.caption", words("online.own-relays"), for_="relays"),
        h(
            "input",
            type="text",
            id="relays",
            value=typed,
            placeholder="wss://",
            maxlength=RELAY_LIMIT * (ADDRESS_LIMIT + 2),
            inputmode="url",
            autocapitalize="none",
            spellcheck="false",
            does=Field("relays", SetRelays),
        ),
        h("p.message", words.of(problem) if problem else None, role="status"),
    )
    return dialog(
        words,
        "relays",
        words("online.relays"),
        h("p", words("online.relays.about")),
        None if typed is None else own,
        h("p.caption", words("online.relays.asked")) if relays else None,
        h("ul.addresses", (h("li", relay) for relay in relays), translate="no"),
        h("p.about", words("online.relays.spares")) if typed is None else None,
        button(words("online.done"), Close(), look="primary"),
    )
