from twelve_chips.engine.match import Match, fresh_seed
from twelve_chips.engine.record import Record
from twelve_chips.features.friends.hosted_bots import HostedBots
from twelve_chips.features.friends.last_table import mark_last_table
from twelve_chips.features.friends.protocol.room import Room, RoomStatus, new_table
from twelve_chips.features.friends.protocol.saved_table import SavedTables
from twelve_chips.features.friends.protocol.seating import person_of
from twelve_chips.features.friends.source import RemoteSource
from twelve_chips.features.friends.table import actions, render, status
from twelve_chips.features.friends.table.dialogs import Overlay
from twelve_chips.features.friends.table.playing import Playing
from twelve_chips.features.friends.table.reactions import Reactions
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.history_file import entry_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.confirm.screen import YesNoDialog
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.storage.history import OWN_SEAT, key_of
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.actions import AnyAction, Continue, Open, RetryData
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Child, Node
from twelve_chips.ui.parts import notice


class FriendsPage(Page):
    kind = "table"

    def __init__(self, navigator: Navigator, room: Room, lineup: Lineup | None = None) -> None:
        """`lineup` is that of a table being opened, in case no relay works."""
        self.room = room
        self.playing: Playing | None = None
        self._navigator, self._context = navigator, navigator.context
        self._lineup = lineup
        self._reactions = Reactions(navigator.context, room)
        self._bots: HostedBots | None = None
        self._copied: Phrase | None = None
        self._game = room.event_store.game
        self._is_filed = room.saved.is_over
        self._is_closed = self._was_offline = False
        self._marked: bool | None = None
        room.changed = self._update
        self._update(is_new=False)

    @property
    def _link(self) -> str:
        return self._context.platform.site_url + self.room.saved.link

    @property
    def _is_over(self) -> bool:
        return self.playing is not None and self.playing.controller.phase == PagePhase.MATCH_OVER

    @property
    def _rounds_played(self) -> Record | None:
        state = self.room.state
        is_open = state and state.finished and state.own_seat is not None and not state.winners
        return state.record if state and is_open else None

    def _update(self, *, is_new: bool = True) -> None:
        room, state, context = self.room, self.room.state, self._context
        context.changed()
        if self._game != room.event_store.game:
            self._game, self._is_filed = room.event_store.game, False
            self._stop_playing()
        if not state or not state.rounds or state.own_seat is None or status.ending(room):
            self._stop_playing()
        elif self.playing:
            self.playing.controller.source.update(state)
        else:
            source = RemoteSource(room, state, state.own_seat, is_new=is_new)
            self.playing = Playing(context, source, self._reactions)
            self.controller = self.playing.controller
            if is_new:
                self.controller.announce_deal()
        if state and state.winners and self.playing and not self._is_filed:
            self._is_filed = True
            entry = entry_of(Match.from_record(state.record), room.saved.started)
            context.history.add(entry)
            context.choose("big-button", "match")
            context.history.add_note(key_of(entry) + OWN_SEAT, state.own_seat)
        self._reactions.update()
        self._mark_place()
        if self._was_offline != room.pool.is_unreachable and not room.pool.is_closed:
            self._was_offline = room.pool.is_unreachable
            context.announce(status.status(room))
        if state and room.is_host:
            self._bots = self._bots or HostedBots(context, room, state.seating.rules)
            self._bots.update()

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
        if room.status in (RoomStatus.PROBING, RoomStatus.NO_RELAY) or self._marked == is_due_back:
            return
        self._marked, invitation = is_due_back, room.saved.link
        mark_last_table(self._context, invitation if is_due_back else "")
        if not platform.embedded:
            platform.set_parameter("#", invitation)

    def resume(self) -> None:
        if self.playing:
            self.playing.controller.resume()

    def pause(self) -> None:
        if self.playing:
            self.playing.controller.pause()
        if self.is_done and self is self._navigator.root:
            mark_last_table(self._context, "")
        if self.is_done and not self._is_closed:
            has_seat = self.room.status is RoomStatus.JOINED and not status.ending(self.room)
            self._close(for_good=self._is_over)
            if has_seat and not self._is_over:
                self._context.notify("news-table-kept", phrase("online.kept"))

    def _close(self, *, for_good: bool) -> None:
        self._is_closed = True
        if self._bots:
            self._bots.stop()
        (self.room.leave if for_good else self.room.close)()

    def act(self, action: AnyAction) -> bool:
        room, navigator = self.room, self._navigator
        match action:
            case Continue() if self._is_over and room.can_rematch:
                room.rematch(self._context.platform.now())
            case Continue() | Open(value="home") if self._is_over:
                navigator.leave_for(navigator.slots.close)
            case actions.CopyInvitation():
                self._context.platform.copy(self._link, self._show_copied)
            case actions.ShareInvitation():
                self._context.platform.share(self._link, lambda: self._show_copied(worked=False))
            case actions.ShowPlayers():
                navigator.show(Overlay(self, self._players_dialog))
            case actions.GiveToBot():
                self._give_to_bot(action.value)
            case actions.AskToLeave():
                self._ask_to_leave()
            case actions.Leave():
                self._leave(to_bots=action.value == "bots")
            case actions.RetryRelays() | actions.PassAndPlay() if self._lineup:
                self._do_without_relays(self._lineup, again=isinstance(action, actions.RetryRelays))
            case RetryData() if self._bots:
                self._bots.data.retry()
            case _:
                return self.playing is not None and self.playing.act(action)
        return True

    def _show_copied(self, worked: bool) -> None:
        self._copied = phrase("sheet.copied" if worked else "sheet.copy-by-hand")
        self._context.changed()

    def _players_dialog(self, words: Words) -> Node:
        statuses, line = status.seat_statuses(self.room), status.status(self.room)
        can_react = self.playing is not None and self.playing.can_react
        return render.players_dialog(statuses, line, words, can_react=can_react)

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
            return render.leave_dialog(warning, words, has_rounds=bool(self._rounds_played))

        warning = phrase("online.leave.host" if self.room.is_host else "online.leave.guest")
        if self.room.status is not RoomStatus.JOINED or self._is_over:
            self._leave(to_bots=False)
        else:
            self._navigator.show(Overlay(self, draw))

    def _leave(self, *, to_bots: bool) -> None:
        navigator, room, played = self._navigator, self.room, self._rounds_played
        self._close(for_good=True)
        if not (to_bots and played and room.state):
            navigator.leave_for(navigator.slots.close)
            return
        own = person_of(room.logs[room.event_store.own])
        seats = tuple(
            own
            if seat == room.state.own_seat
            else STAND_IN
            if participant.is_person
            else participant
            for seat, participant in enumerate(played.seats)
        )
        match = Match.from_record(played._replace(seats=seats), fresh_seed())
        navigator.leave_for(
            lambda: navigator.slots.begin(Save(match, fresh_seed(), room.saved.started))
        )

    def _do_without_relays(self, lineup: Lineup, *, again: bool) -> None:
        navigator, network, saved = self._navigator, self.room.network, self.room.saved
        if again:
            navigator.leave_for(lambda: None)
            anew = new_table(network, saved.invitation.relays, saved.started)
            room = Room(network, SavedTables(self._context.store), anew)
            navigator.root = FriendsPage(navigator, room, lineup)
            room.host(lineup)
        else:
            navigator.leave_for(lambda: navigator.slots.start(lineup))

    def draw(self, words: Words) -> RenderedPage:
        room, title = self.room, words("lobby.title")
        if reason := status.ending(room):
            has_rounds = bool(self._rounds_played)
            ways = render.ways_out(words, has_rounds=has_rounds)
            if room.status is RoomStatus.NO_RELAY:
                ways = render.ways_without_relays(words)
            content = render.dead_end(reason, ways, words, has_rounds=has_rounds)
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

    def _waiting(self, words: Words) -> Node:
        room, state = self.room, self.room.state
        is_open = room.status is RoomStatus.JOINED and state and state.seating.vacant
        sharing = None
        if room.is_host and is_open and not room.event_store.game:
            sharing = render.Sharing(self._link, self._context.platform.can_share, self._copied)
        statuses = [] if room.status is RoomStatus.PROBING else status.seat_statuses(room)
        line, awaited = status.status(room), state.awaited if state else []
        return render.waiting_room(statuses, sharing, line, status.delivery(room), awaited, words)

    def _notices(self, words: Words) -> Child:
        room = self.room
        return (
            [
                render.gone_notice(status.seat_statuses(room)[seat], seat, words)
                for seat in status.gone(room)[:1]
            ],
            [notice("trouble", words.of(trouble)) for trouble in status.unreadable(room)],
            render.no_data(words) if self._bots and self._bots.data.is_lacking else None,
        )
