from twelve_chips.engine.record import Record
from twelve_chips.features.friends.carrying_on import Opening, against_bots
from twelve_chips.features.friends.last_table import mark_last_table
from twelve_chips.features.friends.lobby.profile import keep_profile, load_profile
from twelve_chips.features.friends.open_tables import OpenTable, open_tables
from twelve_chips.features.friends.protocol.room import Room, RoomStatus, new_table
from twelve_chips.features.friends.protocol.seating import HOST
from twelve_chips.features.friends.relays.pool import Condition
from twelve_chips.features.friends.source import RemoteSource, first_shown
from twelve_chips.features.friends.table import actions, render, status
from twelve_chips.features.friends.table.dialogs import LinkSharer, Overlay, SeatDialog
from twelve_chips.features.friends.table.playing import Playing
from twelve_chips.features.friends.table.reactions import Reactions
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.confirm.screen import YesNoDialog
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Continue, Open, RetryData
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Child, Node
from twelve_chips.ui.parts import notice


def show_table(
    navigator: Navigator,
    table: OpenTable,
    opening: Opening | None = None,
    *,
    is_address: bool = False,
) -> Room:
    root = navigator.root
    if isinstance(root, FriendsPage) and root.room is table.room:
        for screen in navigator.screens:
            screen.is_done = True
        return table.room
    if not is_address:
        navigator.leave_for(navigator.slots.close)
    navigator.root = FriendsPage(navigator, table, opening)
    return table.room


def host_table(navigator: Navigator, opening: Opening) -> None:
    platform = navigator.context.platform
    saved = new_table(platform.network, opening.relays, platform.now())
    room = show_table(navigator, open_tables(navigator.context).enter(saved), opening)
    room.host(opening.lineup, opening.past)


class FriendsPage(Page):
    kind = "table"

    def __init__(self, navigator: Navigator, table: OpenTable, opening: Opening | None) -> None:
        self.room = room = table.room
        self.playing: Playing | None = None
        self._navigator, self._context = navigator, navigator.context
        self._table, self._opening = table, opening
        self._reactions = Reactions(navigator.context, room)
        self._sharer = LinkSharer(navigator.context)
        self._game = room.event_store.game
        self._is_closed = self._was_offline = False
        self._marked: bool | None = None
        self._shown: object = None
        table.watch(self._update)
        self._update(is_new=False)

    @property
    def _is_over(self) -> bool:
        return self.playing is not None and self.playing.controller.phase == PagePhase.MATCH_OVER

    @property
    def _played(self) -> Record | None:
        """If there is a match to finish against bots."""
        state = self.room.state
        is_open = state and state.own_seat is not None and not state.seating.vacant
        return state.record if state and is_open and not state.winners else None

    def _update(self, *, is_new: bool = True) -> None:
        room, context = self.room, self._context
        told = status.status(room), status.ending(room), status.absent(room)
        shown = room.state, room.event_store.revision, room.status, told
        if self._shown == shown:
            return
        self._shown = shown
        context.changed()
        self._follow_match(is_new=is_new)
        self._reactions.update()
        self._mark_place()
        is_offline = room.pool.condition in (Condition.OFFLINE, Condition.UNSENT)
        if self._was_offline != is_offline and not room.pool.is_closed:
            self._was_offline = is_offline
            context.announce(status.status(room))
        if self._opening and self._opening.replaces and room.is_safe:
            open_tables(context).saved.drop(self._opening.replaces)
            self._opening = None
        warning, state = status.bots_warning(room), room.state
        if warning and state and self.playing and state.seating.bots > room.saved.bots_told:
            room.note_bots_told(state.seating.bots)
            context.notify("news-bots", warning)
        elif status.ending(room):
            context.dismiss("news-bots")
        for screen in self._navigator.screens if room.status is RoomStatus.MOVED else ():
            screen.is_done |= isinstance(screen, SeatDialog)

    def _follow_match(self, *, is_new: bool) -> None:
        room, state = self.room, self.room.state
        is_same_game, self._game = self._game == room.event_store.game, room.event_store.game
        if self.playing and not (is_same_game and self.playing.controller.source.fits(state)):
            self._stop_playing()
        is_dealt = (
            state
            and room.status is RoomStatus.JOINED
            and len(state.rounds) > first_shown(room, state)
        )
        if not state or not is_dealt or state.own_seat is None or status.ending(room):
            self._stop_playing()
        elif self.playing:
            self.playing.controller.source.update(state)
        else:
            is_new = is_new and room.saved.floor is None
            source = RemoteSource(room, state, state.own_seat, is_new=is_new)
            self.playing = Playing(self._context, source, self._reactions)
            self.controller = self.playing.controller
            if is_new:
                self.controller.announce_deal()

    def _stop_playing(self) -> None:
        if self.playing:
            self.playing.controller.pause()
            self.playing = self.controller = None
            for screen in self._navigator.screens:
                screen.is_done |= screen.kind == "last-trick"

    def _mark_place(self) -> None:
        """So that a reload, or a visit tomorrow, comes back here."""
        room, platform = self.room, self._context.platform
        is_due_back = room.status is RoomStatus.JOINED and not room.saved.is_over
        is_arriving = room.status is RoomStatus.LOOKING and room.saved.floor is not None
        if room.status in (RoomStatus.PROBING, RoomStatus.NO_RELAY) or is_arriving:
            return
        if self._marked != is_due_back:
            self._marked, invitation = is_due_back, room.saved.link
            mark_last_table(self._context, invitation if is_due_back else "")
            if not platform.embedded:
                platform.set_parameter("#", invitation)

    def resume(self) -> None:
        if self.playing:
            self.playing.controller.resume()

    def pause(self) -> None:
        room = self.room
        if self.playing:
            self.playing.controller.pause()
        if self.is_done and self is self._navigator.root:
            mark_last_table(self._context, "")
        if self.is_done and not self._is_closed:
            self._is_closed = True
            self._table.watch(None)
            if self._is_over:
                room.leave()
            elif room.status is not RoomStatus.JOINED or status.ending(room):
                room.close()
            else:
                kept = phrase("online.kept" if room.is_safe else "online.not-kept")
                self._context.notify("news-table-kept", kept)

    def act(self, action: AnyAction) -> bool:
        room, navigator = self.room, self._navigator
        match action:
            case Continue() if self._is_over and room.can_rematch:
                room.rematch(self._context.platform.now())
            case Continue() | Open(value="home") if self._is_over:
                navigator.leave_for(navigator.slots.close)
            case actions.CopyInvitation() | actions.ShareInvitation():
                self._sharer.act(action, room.saved.link)
            case actions.ShowPlayers():
                navigator.show(Overlay(self, self._players_dialog))
            case actions.ShowSeatLink():
                navigator.show(SeatDialog(self._context, room))
            case actions.TakeSeat():
                room.take_seat()
            case actions.SetNotifying():
                self._switch_notifying()
            case actions.GiveToBot():
                self._give_to_bot(action.value)
            case actions.AskToLeave():
                self._ask_to_leave()
            case actions.Leave():
                self._leave(to_bots=action.value == "bots")
            case actions.RetryRelays() if self._opening:
                host_table(navigator, self._opening)
            case actions.RetryRelays():
                room.pool.page_changed(True)
            case actions.PassAndPlay() if opening := self._opening:
                navigator.leave_for(lambda: navigator.slots.start(opening.lineup))
            case RetryData() if self._table.bots:
                self._table.bots.data.retry()
            case _:
                return self.playing is not None and self.playing.act(action)
        return True

    def _players_dialog(self, words: Words) -> Node:
        room = self.room
        return render.players_dialog(
            status.seat_statuses(room),
            [status.status(room), status.bots_warning(room)],
            words,
            can_react=self.playing is not None and self.playing.can_react,
            notifies=load_profile(self._context.store).notifies,
        )

    def _switch_notifying(self) -> None:
        store = self._context.store

        def answered(is_allowed: bool) -> None:
            keep_profile(store, load_profile(store)._replace(notifies=is_allowed))
            self._context.changed()
            if not is_allowed:
                self._navigator.notify(phrase("online.notify.refused"))

        if load_profile(store).notifies:
            keep_profile(store, load_profile(store)._replace(notifies=False))
        else:
            self._context.platform.network.ask_to_notify(answered)

    def _give_to_bot(self, seat: int) -> None:
        room, seat_status = self.room, status.seat_statuses(self.room)[seat]
        if seat_status.state == "here":
            text = phrase("online.bot-instead.sure", name=seat_status.name)
            label = phrase("online.bot-instead")
            self._navigator.show(YesNoDialog(label, text, label, lambda: room.give_to_bot(seat)))
        else:
            room.give_to_bot(seat)

    def _ask_to_leave(self) -> None:
        def draw(words: Words) -> Node:
            return render.leave_dialog(warning, self._played, words)

        room = self.room
        warning = phrase("online.leave.host" if room.is_host else "online.leave.guest")
        has_seat = room.state is not None and room.state.own_seat is not None
        if room.status is not RoomStatus.JOINED or self._is_over or not has_seat:
            self._leave(to_bots=False)
        else:
            self._navigator.show(Overlay(self, draw))

    def _leave(self, *, to_bots: bool) -> None:
        navigator, room, state, played = self._navigator, self.room, self.room.state, self._played
        self._is_closed = True
        self._table.watch(None)
        room.close() if room.status is RoomStatus.MOVED else room.leave()
        if to_bots and played and state and state.own_seat is not None:
            again = len(state.rounds) > len(played.rounds)
            save = against_bots(played, state.own_seat, room.saved.started, is_dealt_again=again)
            navigator.leave_for(lambda: navigator.slots.begin(save))
        else:
            navigator.leave_for(navigator.slots.close)

    def draw(self, words: Words) -> RenderedPage:
        room, title = self.room, words("lobby.title")
        if reason := status.ending(room):
            content = self._dead_end(reason, words)
            return RenderedPage(PagePhase.LOBBY, title, content, actions.Leave("home"))
        if self.playing:
            drawing = self.playing.draw(words)
        else:
            drawing = RenderedPage(
                PagePhase.LOBBY, title, self._waiting(words), actions.AskToLeave()
            )
        headline = status.headline(room)
        return drawing._replace(
            notice=self._notices(words), news=words.of(headline) if headline else ""
        )

    def _dead_end(self, reason: Phrase, words: Words) -> Node:
        match self.room.status:
            case RoomStatus.NO_RELAY:
                return render.dead_end(reason, render.ways_without_relays(words), words)
            case RoomStatus.LOOKING:
                return render.dead_end(reason, render.ways_while_looking(words), words)
            case RoomStatus.MOVED:
                return render.dead_end(reason, render.ways_once_moved(words), words)
        return render.dead_end(reason, render.ways_out(self._played, words), words)

    def _waiting(self, words: Words) -> Node:
        room, state = self.room, self.room.state
        is_seated = room.status is RoomStatus.JOINED
        sharing = None
        if room.is_host and is_seated and state and state.seating.vacant and not room.saved.game:
            sharing = self._sharer.sharing(room.saved.link)
        statuses = [] if room.status is RoomStatus.PROBING else status.seat_statuses(room)
        lines = [status.status(room), status.bots_warning(room)]
        awaited = state.awaited if state else []
        return render.waiting_room(
            statuses, sharing, lines, room.pool.condition, awaited, words, is_seated=is_seated
        )

    def _notices(self, words: Words) -> Child:
        room, bots = self.room, self._table.bots
        return (
            [
                render.absence_notice(status.seat_statuses(room)[seat], seat, words)
                for seat in status.absent(room)[:1]
                if seat != HOST or self._played
            ],
            [notice("trouble", words.of(trouble)) for trouble in status.unreadable(room)],
            render.no_data(words) if bots and bots.data.is_lacking else None,
        )
