"""What is true of a room right now, as plain data and phrases."""

from twelve_chips.engine.record import Participant
from twelve_chips.features.friends.protocol.match_state import MatchState, Stage
from twelve_chips.features.friends.protocol.room import Room, RoomStatus
from twelve_chips.features.friends.protocol.seating import HOST, person_of
from twelve_chips.features.friends.source import names_at
from twelve_chips.features.friends.table.render import SeatStatus
from twelve_chips.i18n import YOU, Phrase, phrase
from twelve_chips.match.cast import cast_of
from twelve_chips.match.scene import Name


def _name_of(room: Room, key: str) -> Name:
    state = room.state if room.state and key in room.state.seating.keys else room.last_state
    seat = state.seating.seat_of(key) if state else None
    if state and seat is not None:
        return names_at(state)[seat]
    return phrase("online.someone")


def is_replaced(state: MatchState) -> bool:
    return state.own_seat is not None and bool(state.seating.places[state.own_seat].stand_in)


def _awaited(room: Room) -> list[Name]:
    """Those who have to open their game before anything more can happen."""
    state, host = room.state, room.saved.invitation.host
    if state is None or state.own_seat is None:
        return [_name_of(room, host)] if state or room.last_state else []
    names = [seat_status.name for seat_status in seat_statuses(room)]
    if state.stage is Stage.SEATING and not room.event_store.game:
        return []
    return [names[seat] for seat in state.awaited if seat != state.own_seat]


def is_own_turn(state: MatchState | None) -> bool:
    return bool(state and state.turn and not state.turn.bot and state.awaited == [state.own_seat])


def delivery(room: Room) -> str:
    pool = room.pool
    if pool.is_unreachable:
        return "offline" if pool.is_delivered else "unsent"
    if not pool.is_connected:
        return "connecting"
    return "sent" if pool.is_delivered else "sending"


def status(room: Room) -> Phrase:
    """Whether all that we said has reached a relay, and whom the table is waiting for."""
    state, line = room.state, delivery(room)
    if room.status is RoomStatus.PROBING:
        return phrase("online.probing")
    if line != "sent":
        return phrase(f"online.line.{line}")
    if state is None or state.stage is Stage.SEATING or state.own_seat is None:
        if names := _awaited(room):
            return phrase("online.waiting", names=names)
        return phrase("online.waiting-friends" if state else "online.not-found")
    if is_own_turn(state):
        return phrase("online.awaited")
    if not (names := _awaited(room)):
        return phrase("online.all-sent")
    if state.turn and state.turn.bot:
        return phrase("online.waiting-bot", names=names)
    if state.stage is Stage.SHOWING:
        return phrase("online.waiting-reveal", names=names)
    has_moved = any(key[0].isdigit() for key in room.logs.get(room.event_store.own, {}))
    return phrase("online.sent-waiting" if has_moved else "online.waiting", names=names)


def headline(room: Room) -> Phrase | None:
    """For the tab's title."""
    if is_own_turn(room.state):
        return phrase("online.title-turn")
    names = _awaited(room)
    return phrase("online.title-waiting", names=names) if names else None


def seat_statuses(room: Room) -> list[SeatStatus]:
    """Whoever has come is shown in a free seat, even before the host's device has seated them."""
    state = room.state or room.last_state
    if state is None:
        return []
    last, logs, names = room.last_state, room.logs, names_at(state)
    joiners = (key for key in logs if key not in state.seating.keys and not room.has_left(key))
    statuses = []
    for seat, (place, participant) in enumerate(
        zip(state.seating.places, state.participants, strict=True)
    ):
        key, name = place.key, names[seat]
        if place.is_vacant and last and seat < len(last.participants):
            key, participant, name = (
                last.seating.places[seat].key,
                last.participants[seat],
                names_at(last)[seat],
            )
        elif place.is_vacant and (key := next(joiners, "")):
            participant = person_of(logs[key])
            name = participant.name or (YOU if key == room.event_store.own else name)
        elif place.is_vacant:
            participant, name = Participant(), phrase("online.free-seat")
        presence = "gone" if room.has_left(key) else "here" if key in logs else "awaited"
        is_movable = room.is_host and seat != HOST and participant.is_person and not state.winners
        statuses.append(
            SeatStatus(participant, name, presence if participant.is_person else "", is_movable)
        )
    cast = cast_of(tuple(status.participant for status in statuses))
    return [status._replace(animal=each) for status, each in zip(statuses, cast, strict=True)]


def ending(room: Room) -> Phrase | None:
    """Why this player can get no further at this table."""
    state, room_status = room.state, room.status
    if room_status is RoomStatus.NO_RELAY or room.is_turned_away:
        return phrase(f"online.end.{room_status}")
    if state and state.fault:
        who = names_at(state)[state.fault.seat]
        return phrase(f"online.fault.{state.fault.offence}", name=who)
    if state and is_replaced(state):
        return phrase("online.end.replaced")
    if state and not state.winners and not room.is_host and room.has_left(state.seating.keys[HOST]):
        return phrase("online.host-left", name=names_at(state)[HOST])
    return phrase("online.end.left") if room.has_left(room.event_store.own) else None


def gone(room: Room) -> list[int]:
    """The seats whose players have left a match that still needs them."""
    state = room.state
    if state and state.winners:
        return []
    return [
        seat for seat, seat_status in enumerate(seat_statuses(room)) if seat_status.state == "gone"
    ]


def unreadable(room: Room) -> list[Phrase]:
    return [
        phrase("online.newer" if is_newer else "online.unreadable", name=_name_of(room, key))
        for key, is_newer in room.event_store.unreadable.items()
        if not room.event_store.members or key in room.event_store.members
    ][:1]


def rematch_note(room: Room) -> Phrase | None:
    host = room.saved.invitation.host
    if room.has_left(host):
        return phrase("online.has-left", name=_name_of(room, host))
    names = [_name_of(room, key) for key in room.ready_for_rematch if key != room.event_store.own]
    return phrase("online.wants-rematch", names=names) if names else None
