from twelve_chips.engine.record import FACES, Participant
from twelve_chips.features.friends.last_table import last_table, mark_last_table
from twelve_chips.features.friends.lobby import render
from twelve_chips.features.friends.lobby.actions import NewTable, Return, SetRelays, ShowRelays
from twelve_chips.features.friends.lobby.profile import keep_profile, load_profile
from twelve_chips.features.friends.protocol.invitation import (
    Invitation,
    read_relays,
)
from twelve_chips.features.friends.protocol.room import Room, new_guest, new_table
from twelve_chips.features.friends.protocol.saved_table import SavedTable, SavedTables
from twelve_chips.features.friends.table.screen import FriendsPage
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.validation import InputError
from twelve_chips.screens.lineup.actions import SetPlayers
from twelve_chips.screens.lineup.screen import LineupForm
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction, Close, Continue
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Node

TABLES_LISTED = 5


class Lobby(LineupForm):
    """It borrows the navigator's line-up, and gives it back when it closes."""

    kind = "lobby"

    def __init__(
        self, navigator: Navigator, invitation: Invitation | None, *, is_address: bool
    ) -> None:
        super().__init__(navigator)
        self.invitation = invitation
        self._network = network = navigator.context.platform.network
        self._tables = SavedTables(navigator.context.store)
        self._profile = load_profile(navigator.context.store)
        self.typed_relays = navigator.address.relays or self._profile.relays
        self._usual_lineup: Lineup | None = navigator.lineup
        first, *others = navigator.lineup.seats
        own = first if first.is_person and first != Participant() else self._profile.own
        if invitation and not own.face:
            # A guest's seat is not known yet. The first two include the host's usual animal.
            own = own._replace(face=3 + network.random(1)[0] % (FACES - 2))
        others = [Participant(seat.player) for seat in others]
        is_asked_for = navigator.address.is_online and navigator.lineup is navigator.address.lineup
        if Participant() not in others and not is_asked_for:
            others[0] = Participant()
        navigator.lineup = navigator.lineup._replace(seats=(own, *others))
        self._unfinished = [] if invitation else self._list_tables()
        marked = (each for each in self._unfinished if each.link == last_table(navigator.context))
        self._still_open = (
            next(marked, None) if navigator.address.is_online and is_address else None
        )
        """An address that opened a table leads back to it, as it does to a match."""

    def _list_tables(self) -> list[SavedTable]:
        """A finished one is in the history, and is cleared away when the next is opened."""
        return [saved for saved in self._tables.all() if not saved.is_over][:TABLES_LISTED]

    def relays(self) -> tuple[str, ...]:
        """Raises an InputError for what has been typed."""
        if self.invitation:
            return self.invitation.relays
        return read_relays(self.typed_relays) or self._navigator.context.platform.relays

    @property
    def problem(self) -> Phrase | None:
        try:
            self.relays()
        except InputError as error:
            return error.phrase
        has_friend = self.invitation or any(s.is_person for s in self._navigator.lineup.seats[1:])
        return None if has_friend else phrase("online.no-friend")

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
            case ShowRelays():
                navigator.show(RelaysDialog(self))
            case Close():
                if self is navigator.root:
                    navigator.leave_for(lambda: None)
                self.is_done = True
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
        self._unfinished, self._still_open = self._list_tables(), None
        for saved in self._unfinished:
            if saved.invitation.topic == topic:
                self._enter(saved).reopen()

    def _enter_table(self) -> None:
        context, lineup = self._navigator.context, self._navigator.lineup
        own, now = lineup.seats[0], context.platform.now()
        is_own_choice = self.typed_relays != self._navigator.address.relays or not self.typed_relays
        relays = self.typed_relays if is_own_choice else self._profile.relays
        keep_profile(context.store, self._profile._replace(own=own, relays=relays))
        for saved in self._tables.all():
            if saved.is_over:
                self._tables.drop(saved.invitation)
        if not self.invitation:
            self._enter(new_table(self._network, self.relays(), now), lineup).host(lineup)
        elif joined := self._tables.load(self.invitation):
            self._enter(joined).reopen()
        else:
            self._enter(new_guest(self._network, self.invitation, now)).join(own)

    def _enter(self, saved: SavedTable, lineup: Lineup | None = None) -> Room:
        navigator = self._navigator
        navigator.leave_for(navigator.slots.close)
        self.pause()
        navigator.root = page = FriendsPage(
            navigator, Room(self._network, self._tables, saved), lineup
        )
        return page.room

    def draw(self, words: Words) -> RenderedPage:
        lineup = self._navigator.lineup
        if self.invitation:
            content = render.guest_lobby(lineup.seats[0], words)
        elif self._still_open:
            content = render.still_open(words)
        else:
            tables = [
                render.Listed(each.invitation.topic, each.started[:10], each.friends)
                for each in self._unfinished
            ]
            content = render.host_lobby(lineup, tables, self.problem, words)
        return RenderedPage(PagePhase.LOBBY, words("lobby.title"), content, Close())


class RelaysDialog(Dialog):
    kind = "confirm"

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._typed_at_first = None if lobby.invitation else lobby.typed_relays

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, SetRelays):
            self._lobby.typed_relays = action.value
        return isinstance(action, SetRelays)

    def draw(self, words: Words) -> Node:
        try:
            return render.relays_dialog(self._lobby.relays(), self._typed_at_first, None, words)
        except InputError as error:
            return render.relays_dialog((), self._typed_at_first, error.phrase, words)
