"""What is true of a room right now, as plain data and phrases."""

from twelve_chips.engine.record import Sitter
from twelve_chips.i18n import YOU, Phrase, phrase
from twelve_chips.online.room import Room, Standing
from twelve_chips.online.seating import HOST, person_of
from twelve_chips.online.sitting import names_at
from twelve_chips.online.story import Stage, Story
from twelve_chips.play.scene import Name
from twelve_chips.screens.friends.tree import Chair


def _name_of(room: Room, key: str) -> Name:
    story = room.story if room.story and key in room.story.seating.keys else room.last_story
    seat = story.seating.seat_of(key) if story else None
    if story and seat is not None:
        return names_at(story)[seat]
    return phrase("online.someone")


def is_replaced(story: Story) -> bool:
    return story.own_seat is not None and bool(story.seating.places[story.own_seat].stand_in)


def _awaited(room: Room) -> list[Name]:
    """Those who have to open their game before anything more can happen."""
    story, host = room.story, room.saved.invitation.host
    if story is None or story.own_seat is None:
        return [_name_of(room, host)] if story or room.last_story else []
    names = [chair.name for chair in company(room)]
    if story.stage is Stage.SEATING and not room.books.game:
        return []
    return [names[seat] for seat in story.awaited if seat != story.own_seat]


def is_own_turn(story: Story | None) -> bool:
    return bool(story and story.turn and not story.turn.bot and story.awaited == [story.own_seat])


def delivery(room: Room) -> str:
    pool = room.pool
    if pool.is_unreachable:
        return "offline" if pool.is_delivered else "unsent"
    if not pool.is_connected:
        return "connecting"
    return "sent" if pool.is_delivered else "sending"


def status(room: Room) -> Phrase:
    """Whether all that we said has reached a relay, and whom the table is waiting for."""
    story, state = room.story, delivery(room)
    if room.standing is Standing.PROBING:
        return phrase("online.probing")
    if state != "sent":
        return phrase(f"online.line.{state}")
    if story is None or story.stage is Stage.SEATING or story.own_seat is None:
        if names := _awaited(room):
            return phrase("online.waiting", names=names)
        return phrase("online.waiting-friends" if story else "online.not-found")
    if is_own_turn(story):
        return phrase("online.awaited")
    if not (names := _awaited(room)):
        return phrase("online.all-sent")
    if story.turn and story.turn.bot:
        return phrase("online.waiting-bot", names=names)
    if story.stage is Stage.SHOWING:
        return phrase("online.waiting-reveal", names=names)
    has_moved = any(key[0].isdigit() for key in room.logs.get(room.books.own, {}))
    return phrase("online.sent-waiting" if has_moved else "online.waiting", names=names)


def headline(room: Room) -> Phrase | None:
    """For the tab's title."""
    if is_own_turn(room.story):
        return phrase("online.title-turn")
    names = _awaited(room)
    return phrase("online.title-waiting", names=names) if names else None


def company(room: Room) -> list[Chair]:
    """Whoever has come is shown in a free seat, even before the host's device has seated them."""
    story = room.story or room.last_story
    if story is None:
        return []
    last, logs, names = room.last_story, room.logs, names_at(story)
    comers = (key for key in logs if key not in story.seating.keys and not room.has_left(key))
    chairs = []
    for seat, (place, sitter) in enumerate(zip(story.seating.places, story.sitters, strict=True)):
        key, name = place.key, names[seat]
        if place.is_vacant and last and seat < len(last.sitters):
            key, sitter, name = (
                last.seating.places[seat].key,
                last.sitters[seat],
                names_at(last)[seat],
            )
        elif place.is_vacant and (key := next(comers, "")):
            sitter = person_of(logs[key])
            name = sitter.name or (YOU if key == room.books.own else name)
        elif place.is_vacant:
            sitter, name = Sitter(), phrase("online.free-seat")
        state = "gone" if room.has_left(key) else "here" if key in logs else "awaited"
        is_movable = room.is_host and seat != HOST and sitter.is_person and not story.winners
        chairs.append(Chair(sitter, name, state if sitter.is_person else "", is_movable))
    return chairs


def ending(room: Room) -> Phrase | None:
    """Why this player can get no further at this table."""
    story, standing = room.story, room.standing
    if standing is Standing.NO_RELAY or room.is_turned_away:
        return phrase(f"online.end.{standing}")
    if story and story.fault:
        who = names_at(story)[story.fault.seat]
        return phrase(f"online.fault.{story.fault.offence}", name=who)
    if story and is_replaced(story):
        return phrase("online.end.replaced")
    if story and not story.winners and not room.is_host and room.has_left(story.seating.keys[HOST]):
        return phrase("online.host-left", name=names_at(story)[HOST])
    return phrase("online.end.left") if room.has_left(room.books.own) else None


def gone(room: Room) -> list[int]:
    """The seats whose players have left a match that still needs them."""
    story = room.story
    if story and story.winners:
        return []
    return [seat for seat, chair in enumerate(company(room)) if chair.state == "gone"]


def troubles(room: Room) -> list[Phrase]:
    return [
        phrase("online.newer" if is_newer else "online.unreadable", name=_name_of(room, key))
        for key, is_newer in room.books.troubles.items()
        if not room.books.members or key in room.books.members
    ][:1]


def rematch_note(room: Room) -> Phrase | None:
    host = room.saved.invitation.host
    if room.has_left(host):
        return phrase("online.has-left", name=_name_of(room, host))
    names = [_name_of(room, key) for key in room.ready_for_rematch if key != room.books.own]
    return phrase("online.wants-rematch", names=names) if names else None
