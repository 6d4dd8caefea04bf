"""What is true of a room right now, as plain data and phrases."""

from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.features.friends.protocol.match_state import MatchState, Stage
from twelve_chips.features.friends.protocol.page import MOST_ROUNDS, PLAY
from twelve_chips.features.friends.protocol.room import Room, RoomStatus
from twelve_chips.features.friends.protocol.seating import HOST, person_of
from twelve_chips.features.friends.relays.pool import Condition
from twelve_chips.features.friends.source import names_at
from twelve_chips.features.friends.table.render import SeatStatus
from twelve_chips.i18n import YOU, Phrase, phrase
from twelve_chips.match import narration
from twelve_chips.match.cast import cast_of
from twelve_chips.match.scene import Name

# In seconds.
_LONG_WAIT, _ABSENCE = 10, 600
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60))


def _name_of(room: Room, key: str) -> Name:
    seats = (each for each in seat_statuses(room) if each.key == key)
    return next((each.name for each in seats), phrase("online.someone"))


def _ago(seconds: int) -> Phrase:
    for unit, length in _UNITS:
        if seconds >= length:
            return phrase(f"online.ago.{unit}", n=seconds // length)
    return phrase("online.ago.now")


def _awaited(room: Room) -> list[int]:
    """The seats of those who have to open their game before anything more can happen."""
    state = room.state
    if state is None:
        return [HOST] if room.last_seating else []
    if state.stage is Stage.SEATING and not room.is_host:
        absent = [seat for seat, each in enumerate(seat_statuses(room)) if each.state == "awaited"]
        return (absent if room.saved.game else []) if absent else [HOST]
    if state.stage is Stage.SEATING and not room.saved.game:
        return []
    return [seat for seat in state.awaited if seat != state.own_seat]


def is_own_turn(room: Room) -> bool:
    return bool(room.turn and not room.turn.bot)


def _waiting_line(room: Room, names: list[Name]) -> Phrase:
    state = room.state
    if state and state.turn and state.turn.bot:
        return phrase("online.waiting-bot", names=names)
    if state and state.stage is Stage.SHOWING:
        return phrase("online.waiting-reveal", names=names)
    if state and state.stage is Stage.SHUFFLING:
        return phrase("online.waiting-shuffle", names=names)
    own = room.own_log.get(f"{state.turn.deal}.{PLAY}") if state and state.turn else None
    return phrase("online.sent-waiting" if own else "online.waiting", names=names)


def status(room: Room) -> Phrase:
    """Whether all that we said has reached a relay, and whom the table is waiting for."""
    state, condition = room.state, room.pool.condition
    if room.status is RoomStatus.PROBING:
        return phrase("online.probing")
    if condition is not Condition.SENT:
        return phrase(f"online.line.{condition}")
    is_behind = state and state.turn and state.awaited == [state.own_seat] and not room.turn
    if room.status is RoomStatus.LOOKING or is_behind:
        return phrase("online.line.connecting")
    if is_own_turn(room):
        return phrase("online.awaited")
    if not (seats := _awaited(room)):
        if state and state.stage is Stage.SHUFFLING:
            return phrase("online.shuffling")
        is_seating = state and state.stage is Stage.SEATING
        return phrase("online.waiting-friends" if is_seating else "online.all-sent")
    statuses = seat_statuses(room)
    line = _waiting_line(room, [statuses[seat].name for seat in seats])
    silence = room.event_store.last_seen(statuses[seats[0]].key)
    is_slow = room.pool.quiet >= _LONG_WAIT or statuses[seats[0]].last_seen
    if len(seats) == 1 and silence is not None and is_slow:
        return phrase("online.last-seen", line=line, when=_ago(silence))
    return line


def headline(room: Room) -> Phrase | None:
    """For the tab's title."""
    if is_own_turn(room):
        return phrase("online.title-turn")
    statuses = seat_statuses(room)
    names = [statuses[seat].name for seat in _awaited(room)]
    return phrase("online.title-waiting", names=names) if names else None


def _sitters(room: Room) -> list[tuple[str, Participant]]:
    """Whoever has come is shown in a free seat, even before the host's device has seated them."""
    store, last = room.event_store, room.last_seating
    seating = room.state.seating if room.state else last
    if seating is None:
        return []
    comers = {} if last else seating.comers(room.logs)
    sitters = []
    for seat, place in enumerate(seating.places):
        key = place.key or comers.get(seat, "")
        if place.is_vacant and last and seat < len(last.places):
            key = last.places[seat].key
        facts = room.logs.facts(key) or (
            store.match_logs(store.game - 1).facts(key) if last else {}
        )
        bot = place.bot_at(MOST_ROUNDS)
        sitters.append((key, person_of(facts) if facts and not bot else Participant(bot or PERSON)))
    return sitters


def seat_statuses(room: Room) -> list[SeatStatus]:
    sitters, state = _sitters(room), room.state
    seats = tuple(participant for _, participant in sitters)
    names, cast, statuses = narration.names_of(seats, own=False), cast_of(seats), []
    for seat, (key, participant) in enumerate(sitters):
        name, is_own = names[seat], key == room.event_store.own
        if participant.is_person and not participant.name:
            name = YOU if is_own else name if key else phrase("online.free-seat")
        presence = "gone" if room.has_left(key) else "here" if key in room.logs.logs else "awaited"
        is_movable = room.is_host and seat != HOST and participant.is_person
        silence = None if is_own or presence != "here" else room.event_store.last_seen(key)
        statuses.append(
            SeatStatus(
                key,
                participant,
                name,
                cast[seat],
                presence if participant.is_person else "",
                _ago(silence) if silence and silence >= 60 else None,
                can_go_to_bot=is_movable and not (state and state.winners),
            )
        )
    return statuses


def bots_warning(room: Room) -> Phrase | None:
    """While there is a friend whose chips a bot's could give away."""
    seating = room.state.seating if room.state else None
    if not seating or not seating.bots or seating.bots + 1 == len(seating.places):
        return None
    return phrase("online.bots-known", who=YOU if room.is_host else seat_statuses(room)[HOST].name)


def _is_stranded(room: Room, state: MatchState) -> bool:
    """A host who has shown their chips is not needed for the end of that round."""
    can_end = state.stage is Stage.SHOWING and HOST not in state.awaited
    is_needed = not (state.winners or can_end or room.is_host)
    return is_needed and room.has_left(state.seating.keys[HOST])


def ending(room: Room) -> Phrase | None:
    """Why this player can get no further at this table."""
    state, room_status, pool = room.state, room.status, room.pool
    if room_status in (RoomStatus.NO_RELAY, RoomStatus.MOVED) or room.is_turned_away:
        return phrase(f"online.end.{room_status}")
    if room_status is RoomStatus.LOOKING:
        if pool.condition is Condition.OFFLINE:
            return phrase("online.end.unreachable")
        is_missing = pool.is_caught_up and not room.event_store.unreadable
        return phrase("online.end.not-found") if is_missing else None
    if room.has_left(room.event_store.own):
        return phrase("online.end.left")
    if state and state.fault:
        who = names_at(state)[state.fault.seat]
        return phrase(f"online.fault.{state.fault.offence}", name=who)
    if state and state.own_seat is not None and state.seating.places[state.own_seat].handover:
        return phrase("online.end.replaced")
    if state and _is_stranded(room, state):
        return phrase("online.host-left", name=names_at(state)[HOST])
    return None


def absent(room: Room) -> list[int]:
    """The seats that the match needs, and whose players have left or have long been silent."""
    state = room.state
    if state and state.winners:
        return []
    awaited = _awaited(room) if room.pool.condition is Condition.SENT else []
    return [
        seat
        for seat, each in enumerate(seat_statuses(room))
        if (each.state == "gone" and seat != HOST)
        or (
            seat in awaited
            and (room.is_host or seat == HOST)
            and each.last_seen
            and (room.event_store.last_seen(each.key) or 0) >= _ABSENCE
        )
    ]


def unreadable(room: Room) -> list[Phrase]:
    return [
        phrase("online.newer" if is_newer else "online.unreadable", name=_name_of(room, key))
        for key, is_newer in room.event_store.unreadable.items()
        if not room.event_store.members or key in room.event_store.members
    ][:1]


def rematch_note(room: Room) -> Phrase | None:
    others = [each for each in seat_statuses(room) if each.key != room.event_store.own]
    if gone := [each.name for each in others if each.state == "gone"]:
        key = "online.rematch-with-bot" if room.can_rematch else "online.no-rematch"
        return phrase(key, names=gone)
    names = [each.name for each in others if each.key in room.ready_for_rematch]
    return phrase("online.wants-rematch", names=names) if names and room.can_rematch else None
