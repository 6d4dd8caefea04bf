from typing import NamedTuple

from twelve_chips.engine.record import Participant, Record
from twelve_chips.features.friends.protocol.page import REACTIONS
from twelve_chips.features.friends.protocol.seating import HOST
from twelve_chips.features.friends.table import actions
from twelve_chips.features.friends.table.qr import qr_code
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.cast import Mood
from twelve_chips.match.scene import Name, Scene
from twelve_chips.ui.actions import Close, Open, RetryData
from twelve_chips.ui.art import face, face_of, figure
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, dialog, go_on, name_tag, notice, switch, way, way_to


class SeatStatus(NamedTuple):
    key: str
    participant: Participant
    name: Name
    animal: str
    state: str
    """`here`, `awaited` or `gone`; empty for a bot."""
    last_seen: Phrase | None
    """Once that is a minute ago."""
    can_go_to_bot: bool

    @property
    def is_missed(self) -> bool:
        return self.state != "here" or bool(self.last_seen)


class Sharing(NamedTuple):
    link: str
    can_share: bool
    outcome: Phrase | None


def _seat_row(seat_status: SeatStatus, seat: int, words: Words, *, offers_bot: bool) -> Node:
    name, level = words.of(seat_status.name), seat_status.participant.player
    state = (
        words(f"online.chair.{seat_status.state}") if seat_status.state else words(f"level.{level}")
    )
    if seat_status.last_seen:
        state = words("online.chair.seen", when=seat_status.last_seen)
    give = button(words("online.bot-instead"), actions.GiveToBot(seat))
    label = {"aria-label": f"{words('online.bot-instead')}: {name}"}
    give = give._replace(attrs=give.attrs | label)
    return h(
        "li.comer" + when(seat_status.state, seat_status.state),
        face(seat_status.animal),
        h("span.comer-facts", name_tag(name), h("small", state)),
        give if offers_bot and seat_status.can_go_to_bot else None,
    )


def _link_box(sharing: Sharing, words: Words) -> Child:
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
    return (
        qr_code(sharing.link, words("online.qr")),
        h("label.caption", label, for_="invitation", aria_live="polite"),
        h("div.actions", box, copy, send if sharing.can_share else None),
    )


def seat_dialog(sharing: Sharing, words: Words) -> Node:
    return dialog(
        words,
        "seat-link",
        words("online.seat"),
        h("p", words("online.seat.about")),
        h("div.invitation", _link_box(sharing, words), data_seat_link=sharing.link),
    )


def waiting_room(
    statuses: list[SeatStatus],
    sharing: Sharing | None,
    lines: list[Phrase | None],
    delivery: str,
    bot_seats: list[int],
    words: Words,
    *,
    is_seated: bool,
) -> Node:
    """`bot_seats` are those that the table is waiting for."""
    rows = (
        _seat_row(each, seat, words, offers_bot=seat in bot_seats and each.is_missed)
        for seat, each in enumerate(statuses)
    )
    line, *notes = (words.of(each) for each in lines if each)
    gathering = h(
        "div.card.gathering",
        h("h2.unseen", words("online.company")),
        h("ul.comers", rows) if statuses else None,
        h(f"p.delivery.{delivery}", line, data_delivery=delivery, role="status"),
        (h("p.about", note) for note in notes),
        friends_button(delivery, words, "") if is_seated else None,
    )
    party = [
        figure(each.animal, look="awaited" if each.state in ("awaited", "gone") else "")
        for each in statuses
    ] or [figure("puppy", "thinking")]
    invitation = None
    if sharing:
        invitation = h("div.card.invitation", _link_box(sharing, words), data_invite=sharing.link)
    return garden_page("waiting" + when(sharing, "inviting"), "", party, invitation, gathering)


def _home(words: Words, look: str = "") -> Node:
    return button(words("online.to-home"), actions.Leave("home"), look=look, has_focus=bool(look))


def ways_out(played: Record | None, words: Words, *, is_asked: bool = False) -> Child:
    """`played` is the match so far, if it can be finished against bots."""
    leave = button(words("online.leave"), actions.Leave("home"), look=when(not played, "primary"))
    if not played:
        return leave if is_asked else _home(words, "primary")
    label = words("online.finish-with-bots")
    return (
        h("p.about", words("online.rounds-kept")) if played.rounds else None,
        button(label, actions.Leave("bots"), look="primary", has_focus=not is_asked),
        leave,
    )


def ways_without_relays(words: Words) -> Child:
    return (
        button(words("online.pass-and-play"), actions.PassAndPlay(), look="primary"),
        button(words("online.try-again"), actions.RetryRelays()),
    )


def ways_while_looking(words: Words) -> Child:
    return button(words("online.try-again"), actions.RetryRelays(), look="primary"), _home(words)


def ways_once_moved(words: Words) -> Child:
    return _home(words, "primary"), button(words("online.play-here"), actions.TakeSeat())


def dead_end(reason: Phrase, ways: Child, words: Words) -> Node:
    text = h("div", h("h2", words.of(reason)), role="alert", data_notice=reason.key.split(".")[-1])
    mood: Mood = "idle" if reason.key == "online.end.moved" else "sulking"
    return garden_page("dead-end", "", figure("puppy", mood), h("div.card", text, ways))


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


def absence_notice(absentee: SeatStatus, seat: int, words: Words) -> Node:
    offer = button(words("online.bot-instead"), actions.GiveToBot(seat))
    if absentee.state == "gone":
        text = words("online.has-left", name=absentee.name)
        return notice("gone", text, offer if absentee.can_go_to_bot else None)
    if seat == HOST:
        offer = button(words("online.finish-with-bots"), actions.AskToLeave())
    return notice("away", words("online.away", name=absentee.name), offer)


def no_data(words: Words) -> Node:
    return notice("no-data", words("online.no-data"), button(words("retry"), RetryData()))


def players_dialog(
    statuses: list[SeatStatus],
    lines: list[Phrase | None],
    words: Words,
    *,
    can_react: bool,
    notifies: bool,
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
        (h("p.about", words.of(line)) for line in lines if line),
        switch(words("online.notify"), actions.SetNotifying(), is_on=notifies),
        button(words("online.seat"), actions.ShowSeatLink()),
        button(words("online.leave"), actions.AskToLeave()),
    )


def leave_dialog(warning: Phrase, played: Record | None, words: Words) -> Node:
    return dialog(
        words,
        "confirm",
        words("online.leave"),
        h("p", words.of(warning)),
        ways_out(played, words, is_asked=True),
        button(words("cancel"), Close(), has_focus=True),
    )
