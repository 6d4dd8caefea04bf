from twelve_chips.engine.record import FACES, Participant
from twelve_chips.features.friends.carrying_on import Opening
from twelve_chips.features.friends.last_table import last_table, mark_last_table
from twelve_chips.features.friends.listing import unfinished
from twelve_chips.features.friends.lobby import render
from twelve_chips.features.friends.lobby.actions import NewTable, Return, ShowOptions, ShowRelays
from twelve_chips.features.friends.lobby.closing import close
from twelve_chips.features.friends.lobby.profile import keep_profile, load_profile
from twelve_chips.features.friends.lobby.relays_dialog import RelayChoice, RelaysDialog
from twelve_chips.features.friends.open_tables import open_tables
from twelve_chips.features.friends.protocol.invitation import KEY_BYTES, Invitation, SeatPass
from twelve_chips.features.friends.protocol.room import moved_seat, new_guest
from twelve_chips.features.friends.protocol.saved_table import SavedTable
from twelve_chips.features.friends.table.screen import host_table, show_table
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.lineup.actions import SetPlayers
from twelve_chips.screens.lineup.screen import LineupForm
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import JoinTable
from twelve_chips.ui.actions import AnyAction, Close, Continue
from twelve_chips.ui.drawing import RenderedPage

TABLES_LISTED = 5
_WARM_UP_MS = 300


class Lobby(LineupForm):
    """It borrows the navigator's line-up, and gives it back when it closes."""

    kind = "lobby"

    def __init__(
        self,
        navigator: Navigator,
        asked: JoinTable,
        invitation: Invitation | None = None,
        seat: SeatPass | None = None,
    ) -> None:
        super().__init__(navigator)
        context, address = navigator.context, navigator.address
        self._invitation, self._seat = invitation, seat
        self._network = context.platform.network
        self._tables = open_tables(context)
        self._relays = RelayChoice(navigator, invitation.relays if invitation else ())
        self._given_relays = asked.relays or address.relays
        self._relays.typed = asked.relays or self._relays.typed
        self._shows_options = False
        self._usual_lineup: Lineup | None = navigator.lineup
        is_addressed = address.is_online and navigator.lineup is address.lineup
        navigator.lineup = self._first_lineup(
            asked.lineup or (address.lineup if is_addressed else None)
        )
        self._unfinished = [] if invitation else unfinished(context)[:TABLES_LISTED]
        marked = (each for each in self._unfinished if each.link == last_table(context))
        self._still_open = next(marked, None) if address.is_online and asked.is_address else None
        """An address that opened a table leads back to it, as it does to a match."""
        # The first key takes the library a while, which nobody notices before the press.
        self._network.later(_WARM_UP_MS, self._warm_up)

    def _warm_up(self) -> None:
        self._network.crypto.public_key(bytes([1]) * KEY_BYTES)

    def _first_lineup(self, given: Lineup | None) -> Lineup:
        """People only, unless an address has asked for bots."""
        lineup = given or self._navigator.lineup
        own, *others = lineup.seats
        if not own.is_person or own == Participant():
            own = load_profile(self._navigator.context.store).own
        if self._invitation and not own.face:
            # A guest's seat is not known yet. The first two include the host's usual animal.
            own = own._replace(face=3 + self._network.random(1)[0] % (FACES - 2))
        players = [Participant(seat.player) for seat in others if given or seat.is_person]
        return lineup._replace(seats=(own, *(players or [Participant()])))

    @property
    def problem(self) -> Phrase | None:
        has_friend = self._invitation or any(s.is_person for s in self._navigator.lineup.seats[1:])
        return self._relays.problem or (None if has_friend else phrase("online.no-friend"))

    def act(self, action: AnyAction) -> bool:
        navigator = self._navigator
        match action:
            case Continue() if self._still_open:
                self._return_to(self._still_open.invitation.topic)
            case NewTable():
                self._still_open = None
            case Continue():
                if not self.problem:
                    self._enter_table()
            case Return():
                self._return_to(action.value)
            case ShowOptions():
                self._shows_options = True
            case ShowRelays():
                navigator.show(RelaysDialog(self._relays))
            case Close():
                close(self, navigator)
            case SetPlayers():
                self._away = dict.fromkeys(range(action.value), Participant()) | self._away
                return super().act(action)
            case _:
                return super().act(action)
        return True

    def pause(self) -> None:
        if self.is_done and self._usual_lineup:
            self._navigator.lineup, self._usual_lineup = self._usual_lineup, None
            if self is self._navigator.root:
                mark_last_table(self._navigator.context, "")

    def _return_to(self, topic: str) -> None:
        """Another tab may have played on there, or left."""
        self._unfinished = unfinished(self._navigator.context)[:TABLES_LISTED]
        self._still_open = None
        for saved in self._unfinished:
            if saved.invitation.topic == topic:
                self._navigator.send(JoinTable(saved.link))

    def _enter_table(self) -> None:
        navigator, tables, invitation = self._navigator, self._tables, self._invitation
        context, lineup, typed = navigator.context, navigator.lineup, self._relays.typed
        profile, now = load_profile(context.store), context.platform.now()
        relays = typed if typed != self._given_relays or not typed else profile.relays
        if not self._seat:
            keep_profile(context.store, profile._replace(own=lineup.seats[0], relays=relays))
        for saved in tables.saved.all():
            # It is in the history.
            if saved.is_over and saved.invitation.topic not in tables.saved.unsent:
                tables.saved.drop(saved.invitation.topic)
        if not invitation:
            host_table(navigator, Opening(lineup, self._relays.chosen))
        elif (
            isinstance(had := tables.saved.load(invitation.topic), SavedTable) and not had.has_left
        ):
            show_table(navigator, tables.enter(had)).reopen()
        elif self._seat:
            moved = moved_seat(self._network, invitation, self._seat, now)
            show_table(navigator, tables.enter(moved)).take_seat()
        else:
            guest = new_guest(self._network, invitation, now)
            show_table(navigator, tables.enter(guest)).join(lineup.seats[0])

    def draw(self, words: Words) -> RenderedPage:
        lineup = self._navigator.lineup
        if self._seat:
            content = render.seat_lobby(words)
        elif self._invitation:
            content = render.guest_lobby(lineup.seats[0], words)
        elif self._still_open:
            content = render.still_open(words)
        else:
            own = load_profile(self._navigator.context.store).own.name
            tables = [
                render.Listed(
                    each.invitation.topic,
                    each.started[:10],
                    tuple(seat.name for seat in record.seats if seat.name not in ("", own)),
                )
                for each in self._unfinished
                if (record := each.record)
            ]
            content = render.host_lobby(
                lineup, tables, self.problem, words, shows_options=self._shows_options
            )
        return RenderedPage(PagePhase.LOBBY, words("lobby.title"), content, Close())
