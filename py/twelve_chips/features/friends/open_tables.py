"""The tables that this page is connected to. They go on whatever the screen shows."""

from collections.abc import Callable
from functools import cache

from twelve_chips.engine.match import Match
from twelve_chips.features.friends.hosted_bots import HostedBots
from twelve_chips.features.friends.lobby.profile import load_profile
from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.features.friends.protocol.saved_table import SavedTable, SavedTables
from twelve_chips.records.history_file import entry_of
from twelve_chips.services.context import Context
from twelve_chips.storage.history import OWN_SEAT, key_of

_IDLE_SECONDS = 1800
"""A table that is out of sight and has been quiet for so long is disconnected."""
_CHECK_MS = 5000


class OpenTable:
    def __init__(self, context: Context, room: Room, changed: Callable[[], None]) -> None:
        self.room = room
        self.bots: HostedBots | None = None
        self._context, self._changed = context, changed
        self._watcher: Callable[[], None] | None = None
        self._is_filed = room.saved.is_over
        self._asked: object = None
        room.changed, room.is_watched = self._update, False
        room.network.later(_CHECK_MS, self._check)

    def watch(self, watcher: Callable[[], None] | None) -> None:
        """It is called after each change, and every few seconds."""
        self._watcher, self.room.is_watched = watcher, watcher is not None

    def _check(self) -> None:
        room = self.room
        if self._watcher:
            self._watcher()
        elif not room.is_closing and (room.saved.is_over or room.pool.quiet > _IDLE_SECONDS):
            room.close()
        if not room.pool.is_closed:
            room.network.later(_CHECK_MS, self._check)

    def _update(self) -> None:
        room, state = self.room, self.room.state
        self._file_if_over()
        self._call_player()
        if state and room.is_host:
            self.bots = self.bots or HostedBots(self._context, room, state.seating.rules)
            self.bots.update()
        if self._watcher:
            self._watcher()
        self._changed()

    def _file_if_over(self) -> None:
        state, history = self.room.state, self._context.history
        was_filed, self._is_filed = self._is_filed, bool(state and state.winners)
        if state and self._is_filed and not was_filed:
            entry = entry_of(Match.from_record(state.record), self.room.saved.started)
            history.add(entry)
            history.add_note(key_of(entry) + OWN_SEAT, state.own_seat)
            self._context.choose("big-button", "match")

    def _call_player(self) -> None:
        room, turn = self.room, self.room.turn
        if turn and not turn.bot and turn[:2] != self._asked:
            self._asked = turn[:2]
            is_away = room.pool.is_hidden or not room.is_watched
            if is_away and load_profile(self._context.store).notifies:
                self._context.platform.network.notify(self._context.words("online.notify.text"))


class OpenTables:
    def __init__(self, context: Context) -> None:
        self._context, self._network = context, context.platform.network
        self.saved = SavedTables(context.store, self._network.crypto)
        self._tables: list[OpenTable] = []
        self._network.watch(self._page_changed)

    def enter(self, saved: SavedTable) -> OpenTable:
        """The one that is running already, if there is one."""
        for table in self._tables:
            if table.room.saved.secret == saved.secret and not table.room.is_closing:
                return table
        room = Room(self._network, self.saved, saved)
        self._tables.append(OpenTable(self._context, room, self._changed))
        return self._tables[-1]

    def send_unsent(self) -> None:
        """What an earlier visit could not deliver."""
        for topic in self.saved.unsent:
            saved = self.saved.load(topic)
            if not isinstance(saved, SavedTable):
                self.saved.mark_unsent(topic, is_unsent=False)
            elif all(table.room.topic != topic for table in self._tables):
                room = self.enter(saved).room
                room.reopen()
                room.close()

    def _changed(self) -> None:
        self._tables = [table for table in self._tables if not table.room.pool.is_closed]
        pools = [table.room.pool for table in self._tables if not table.room.pool.is_probing]
        self._network.guard_closing(not all(pool.is_delivered for pool in pools))

    def _page_changed(self, is_back: bool) -> None:
        for table in self._tables:
            table.room.pool.page_changed(is_back)


@cache
def open_tables(context: Context) -> OpenTables:
    return OpenTables(context)
