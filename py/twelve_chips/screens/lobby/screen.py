from twelve_chips.engine.record import FACES, Sitter
from twelve_chips.formats.reading import Refusal
from twelve_chips.formats.settings import Lineup
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.network import Network
from twelve_chips.online.invitation import Invitation, read_invitation, read_relays
from twelve_chips.online.profile import keep_profile, load_profile
from twelve_chips.online.room import Room, new_guest, new_table
from twelve_chips.online.saved import Saved, SavedTables
from twelve_chips.play.scene import PagePhase
from twelve_chips.screens.friends.screen import FriendsPage
from twelve_chips.screens.lineup.actions import SetPlayers
from twelve_chips.screens.lineup.screen import LineupPage
from twelve_chips.screens.lobby import tree
from twelve_chips.screens.lobby.actions import NewTable, Return, SetRelays, ShowRelays
from twelve_chips.screens.screen import Dialog, Page
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Close, Continue, ScreenKind
from twelve_chips.ui.drawing import Drawing
from twelve_chips.ui.nodes import Node

TABLES_LISTED = 5


def page_for(visit: Visit, network: Network, link: str) -> Page | None:
    """A player who already has a seat at that table goes straight back to it."""
    if not link:
        return Lobby(visit, network, None)
    try:
        invitation = read_invitation(link)
    except Refusal as refusal:
        visit.context.notify("bad-link", refusal.phrase)
        if link == visit.marked_table:
            visit.mark_table("")
        return None
    tables = SavedTables(visit.context.store)
    if saved := tables.load(invitation):
        page = FriendsPage(visit, Room(network, tables, saved))
        page.room.reopen()
        return page
    return Lobby(visit, network, invitation)


class Lobby(LineupPage):
    """It borrows the visit's line-up, and gives it back when it closes."""

    kind = ScreenKind.LOBBY

    def __init__(self, visit: Visit, network: Network, invitation: Invitation | None) -> None:
        super().__init__(visit)
        self.invitation = invitation
        self._network = network
        self._tables = SavedTables(visit.context.store)
        self._profile = load_profile(visit.context.store)
        self.typed_relays = visit.address.relays or self._profile.relays
        self._usual_lineup: Lineup | None = visit.lineup
        first, *others = visit.lineup.seats
        own = first if first.is_person and first != Sitter() else self._profile.own
        if invitation and not own.face:
            # Faces go by the seat unless picked, and a guest's seat is not known yet.
            own = own._replace(face=2 + network.random(1)[0] % (FACES - 1))
        others = [Sitter(seat.player) for seat in others]
        is_asked_for = visit.address.is_online and visit.lineup is visit.address.lineup
        if Sitter() not in others and not is_asked_for:
            others[0] = Sitter()
        visit.lineup = visit.lineup._replace(seats=(own, *others))
        self._unfinished = [] if invitation else self._list_tables()
        marked = (each for each in self._unfinished if each.link == visit.marked_table)
        self._still_open = next(marked, None) if visit.address.is_online and visit.friends else None
        """An address that opened a table leads back to it, as it does to a match."""

    def _list_tables(self) -> list[Saved]:
        """A finished one is in the history, and is cleared away when the next is opened."""
        return [saved for saved in self._tables.all() if not saved.is_over][:TABLES_LISTED]

    def relays(self) -> tuple[str, ...]:
        """Raises a Refusal for what has been typed."""
        if self.invitation:
            return self.invitation.relays
        return read_relays(self.typed_relays) or self._visit.context.platform.relays

    @property
    def problem(self) -> Phrase | None:
        try:
            self.relays()
        except Refusal as refusal:
            return refusal.phrase
        has_friend = self.invitation or any(s.is_person for s in self._visit.lineup.seats[1:])
        return None if has_friend else phrase("online.no-friend")

    def act(self, action: AnyAction) -> bool:
        visit = self._visit
        match action:
            case Continue() if self._still_open:
                self._return_to(self._still_open.invitation.topic)
            case NewTable():
                self._still_open = None
            case Continue():
                if not self.problem:
                    self._come()
            case Return():
                self._return_to(action.value)
            case ShowRelays():
                visit.show(RelaysDialog(self))
            case Close():
                visit.back_from(self)
            case SetPlayers():
                self._away = dict.fromkeys(range(action.value), Sitter()) | self._away
                return super().act(action)
            case _:
                return super().act(action)
        return True

    def pause(self) -> None:
        if self.is_done and self._usual_lineup:
            self._visit.lineup, self._usual_lineup = self._usual_lineup, None

    def _return_to(self, topic: str) -> None:
        """Another tab may have played on there, or left."""
        self._unfinished, self._still_open = self._list_tables(), None
        for saved in self._unfinished:
            if saved.invitation.topic == topic:
                self._enter(saved).reopen()

    def _come(self) -> None:
        context, lineup = self._visit.context, self._visit.lineup
        own, now = lineup.seats[0], context.platform.now()
        is_own_choice = self.typed_relays != self._visit.address.relays or not self.typed_relays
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

    def _enter(self, saved: Saved, lineup: Lineup | None = None) -> Room:
        visit = self._visit
        visit.move_on(visit.matches.close)
        self.pause()
        visit.friends = page = FriendsPage(visit, Room(self._network, self._tables, saved), lineup)
        return page.room

    def draw(self, words: Words) -> Drawing:
        lineup = self._visit.lineup
        if self.invitation:
            content = tree.guest_lobby(lineup.seats[0], words)
        elif self._still_open:
            content = tree.still_open(words)
        else:
            tables = [
                tree.Listed(each.invitation.topic, each.started[:10], each.friends)
                for each in self._unfinished
            ]
            content = tree.host_lobby(lineup, tables, self.problem, words)
        return Drawing(PagePhase.LOBBY, words("lobby.title"), content, Close())


class RelaysDialog(Dialog):
    kind = ScreenKind.CONFIRM

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._typed_at_first = None if lobby.invitation else lobby.typed_relays

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, SetRelays):
            self._lobby.typed_relays = action.value
        return isinstance(action, SetRelays)

    def draw(self, words: Words) -> Node:
        try:
            return tree.relays_dialog(self._lobby.relays(), self._typed_at_first, None, words)
        except Refusal as refusal:
            return tree.relays_dialog((), self._typed_at_first, refusal.phrase, words)
