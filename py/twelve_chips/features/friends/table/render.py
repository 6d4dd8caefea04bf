from typing import NamedTuple

from twelve_chips.engine.record import Participant
from twelve_chips.features.friends.protocol.log import REACTIONS
from twelve_chips.features.friends.table import actions
from twelve_chips.features.friends.table.qr import qr_code
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.scene import Name, Scene
from twelve_chips.ui.actions import Close, Open, RetryData
from twelve_chips.ui.art import face, face_of, figure
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, dialog, go_on, name_tag, notice, way, way_to


class SeatStatus(NamedTuple):
    participant: Participant
    name: Name
    state: str
    """`here`, `awaited` or `gone`; empty for a bot."""
    can_go_to_bot: bool
    animal: str = ""


class Sharing(NamedTuple):
    link: str
    can_share: bool
    outcome: Phrase | None


def _seat_row(seat_status: SeatStatus, seat: int, words: Words, *, offers_bot: bool) -> Node:
    name, level = words.of(seat_status.name), seat_status.participant.player
    state = (
        words(f"online.chair.{seat_status.state}") if seat_status.state else words(f"level.{level}")
    )
    give = button(words("online.bot-instead"), actions.GiveToBot(seat))
    label = {"aria-label": f"{words('online.bot-instead')}: {name}"}
    give = give._replace(attrs=give.attrs | label)
    return h(
        "li.comer" + when(seat_status.state, seat_status.state),
        face(seat_status.animal),
        h("span.comer-facts", name_tag(name), h("small", state)),
        give if offers_bot and seat_status.can_go_to_bot else None,
    )


def _status(line: Phrase, delivery: str, words: Words, *, is_live: bool) -> Node:
    role = "status" if is_live else None
    return h(f"p.delivery.{delivery}", words.of(line), data_delivery=delivery, role=role)


def _invitation(sharing: Sharing, words: Words) -> Node:
    is_local = sharing.link.startswith(("http://127.0.0.1", "http://localhost"))
    label = words("online.only-here" if is_local else "online.show-or-send")
    if sharing.outcome:
        label = words.of(sharing.outcome)
    box = h("textarea", sharing.link, id="invitation", rows=1, readonly=True, translate="no")
    send = button(words("online.send"), actions.ShareInvitation(), look="primary", has_focus=True)
    copy = button(
        words("sheet.copy"),
        actions.CopyInvitation(),
        look="" if sharing.can_share else "primary",
        has_focus=not sharing.can_share,
    )
    return h(
        "div.card.invitation",
        qr_code(sharing.link, words("online.qr")),
        h("label.caption", label, for_="invitation", aria_live="polite"),
        h("div.actions", box, copy, send if sharing.can_share else None),
        data_invite=sharing.link,
    )


def waiting_room(
    statuses: list[SeatStatus],
    sharing: Sharing | None,
    line: Phrase,
    delivery: str,
    bot_seats: list[int],
    words: Words,
) -> Node:
    """`bot_seats` are those that the table is waiting for."""
    rows = (
        _seat_row(seat_status, seat, words, offers_bot=seat in bot_seats)
        for seat, seat_status in enumerate(statuses)
    )
    gathering = h(
        "div.card.gathering",
        h("h2.unseen", words("online.company")),
        h("ul.comers", rows) if statuses else None,
        _status(line, delivery, words, is_live=True),
    )
    party = [
        figure(each.animal, look="awaited" if each.state in ("awaited", "gone") else "")
        for each in statuses
    ]
    invitation = _invitation(sharing, words) if sharing else None
    return garden_page("waiting" + when(sharing, "inviting"), "", party, invitation, gathering)


def ways_out(words: Words, *, has_rounds: bool) -> Child:
    if not has_rounds:
        return button(words("online.leave"), actions.Leave("home"), look="primary")
    return (
        button(words("online.finish-with-bots"), actions.Leave("bots"), look="primary"),
        button(words("online.leave"), actions.Leave("home")),
    )


def ways_without_relays(words: Words) -> Child:
    return (
        button(words("online.pass-and-play"), actions.PassAndPlay(), look="primary"),
        button(words("online.try-again"), actions.RetryRelays()),
    )


def dead_end(reason: Phrase, ways: Child, words: Words, *, has_rounds: bool) -> Node:
    text = h("div", h("h2", words.of(reason)), role="alert", data_notice=reason.key.split(".")[-1])
    kept = h("p.about", words("online.rounds-kept")) if has_rounds else None
    return garden_page("dead-end", "", figure("puppy", "sulking"), h("div.card", text, kept, ways))


def friends_button(delivery: str, words: Words, look: str) -> Node:
    """It wears a mark while the relays are out of reach."""
    opener = button(words("online.company"), actions.ShowPlayers(), look=look, picture="react")
    return opener._replace(attrs=opener.attrs | {"data-delivery": delivery})


def result_ways(delivery: str, words: Words, *, is_over: bool, can_rematch: bool) -> Child:
    if not is_over:
        review = way_to("review", Open("review"), words, "round")
        return go_on(words("next-round")), review, friends_button(delivery, words, "round")
    review, friends = way("review", words), friends_button(delivery, words, "")
    if not can_rematch:
        return go_on(words("new-table")), review, friends
    new_table = button(words("new-table"), Open("home"), picture="lineup")
    return go_on(words("rematch")), review, new_table, friends


def said_at_trophy(scene: Scene, shown: dict[int, str], words: Words) -> Node | None:
    """Nobody has a seat there, so each bubble has its speaker's face."""
    bubbles = (
        h("p.bubble", face_of(scene.seats, seat), words(f"online.react.{said}"), key=str(seat))
        for seat, said in shown.items()
    )
    return h("div.bubbles", bubbles, aria_hidden="true") if scene.winners and shown else None


def gone_notice(seat_status: SeatStatus, seat: int, words: Words) -> Node:
    offer = button(words("online.bot-instead"), actions.GiveToBot(seat))
    text = words("online.has-left", name=seat_status.name)
    return notice("gone", text, offer if seat_status.can_go_to_bot else None)


def no_data(words: Words) -> Node:
    return notice("no-data", words("online.no-data"), button(words("retry"), RetryData()))


def players_dialog(
    statuses: list[SeatStatus], line: Phrase, words: Words, *, can_react: bool
) -> Node:
    reactions = (
        button(words(f"online.react.{each}"), actions.React(each), is_off=not can_react)
        for each in REACTIONS
    )
    rows = (
        _seat_row(seat_status, seat, words, offers_bot=True)
        for seat, seat_status in enumerate(statuses)
    )
    return dialog(
        words,
        "friends-list",
        words("online.company"),
        h("div.reactions", reactions, role="group", aria_label=words("online.react")),
        h("ul.comers", rows),
        h("p", words.of(line)),
        h("p.about", words("online.come-back")),
        button(words("online.leave"), actions.AskToLeave()),
    )


def leave_dialog(warning: Phrase, words: Words, *, has_rounds: bool) -> Node:
    return dialog(
        words,
        "confirm",
        words("online.leave"),
        h("p", words.of(warning)),
        h("p.about", words("online.rounds-kept")) if has_rounds else None,
        ways_out(words, has_rounds=has_rounds),
        button(words("cancel"), Close(), has_focus=True),
    )
