"""Which of the fixed reactions are on show."""

from twelve_chips.features.friends.protocol.page import REACTIONS, STATUS
from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.features.friends.source import names_at
from twelve_chips.i18n import phrase
from twelve_chips.match.scene import Scene
from twelve_chips.services.context import Context

SHOWN_MS = 3000


class Reactions:
    """A seat gets one at a time, which spares the relays and the other players alike.

    Rivals take turns, since one bubble may be as wide as the table.
    """

    def __init__(self, context: Context, room: Room) -> None:
        self.shown: dict[int, str] = {}
        """By seat."""
        self._context = context
        self._room = room
        self._heard: dict[tuple[int, str], int] = {}

    def update(self) -> None:
        room, state = self._room, self._room.state
        for key in room.logs.logs:
            number = int(room.logs.facts(key, STATUS).get("reaction", 0))
            seat = state.seating.seat_of(key) if state else None
            is_new = number > self._heard.setdefault((room.event_store.game, key), number)
            if state and is_new and seat is not None and self._may_speak(seat, state.own_seat):
                self._heard[room.event_store.game, key] = number
                self.shown[seat] = reaction = REACTIONS[number % len(REACTIONS)]
                said = phrase(f"online.react.{reaction}")
                self._context.announce(phrase("online.says", name=names_at(state)[seat], said=said))
                self._hide_later(seat)

    def _may_speak(self, seat: int, own: int | None) -> bool:
        return not any((speaker == own) == (seat == own) for speaker in self.shown)

    def spoken_in(self, scene: Scene) -> Scene:
        """A person's words take the place of a bot's."""
        for seat, reaction in self.shown.items():
            said = phrase(f"online.react.{reaction}")
            if seat == scene.view.seat:
                scene = scene._replace(own_speech=said)
            else:
                scene = scene._replace(speech=(seat, said))
        return scene

    def _hide_later(self, seat: int) -> None:
        def hide() -> None:
            del self.shown[seat]
            self.update()
            self._context.changed()

        self._room.network.later(SHOWN_MS, hide)
