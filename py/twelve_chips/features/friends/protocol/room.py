"""One player's place at a table: their log, the others' logs, and the match that these make."""

from collections.abc import Callable
from enum import StrEnum

from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.features.friends.protocol import automatic_facts, dealing
from twelve_chips.features.friends.protocol.dealing import Keys
from twelve_chips.features.friends.protocol.event_store import EventStore
from twelve_chips.features.friends.protocol.invitation import SECRET_BYTES, Invitation
from twelve_chips.features.friends.protocol.log import REACTIONS, Facts, Log
from twelve_chips.features.friends.protocol.match_state import MatchState, Stage
from twelve_chips.features.friends.protocol.saved_table import SavedTable, SavedTables
from twelve_chips.features.friends.protocol.seating import HOST, person_of, read_seating, table_fact
from twelve_chips.features.friends.relays.pool import Outbox, Pool
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.network import Network
from twelve_chips.records.lineup import Lineup

_KEY_BYTES = 32
# Seconds for which the host's log waits for a bot that is thinking: after a person's move, and
# after a bot's.
_PERSON_WAIT, _BOT_WAIT = 0.15, 1.0


class RoomStatus(StrEnum):
    PROBING = "probing"
    NO_RELAY = "no-relay"
    LOOKING = "looking"
    """For the host's log."""
    JOINED = "joined"
    FULL = "full"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    """The host left before this player had a seat."""


def new_table(network: Network, relays: tuple[str, ...], now: str) -> SavedTable:
    secret = network.random(_KEY_BYTES)
    host = network.crypto.public_key(secret).hex()
    return SavedTable(Invitation(network.random(SECRET_BYTES), host, relays), secret, now)


def new_guest(network: Network, invitation: Invitation, now: str) -> SavedTable:
    return SavedTable(invitation, network.random(_KEY_BYTES), now)


class Room:
    def __init__(self, network: Network, tables: SavedTables, saved: SavedTable) -> None:
        """Nothing is contacted until `host`, `join` or `reopen`."""
        self.saved = saved
        self.state: MatchState | None = None
        self.changed: Callable[[], None] = lambda: None
        self.network = network
        self.event_store = EventStore(network, saved.invitation, saved.secret)
        self.pool = Pool(network, saved.invitation.relays, self.event_store, self._refresh)
        self._tables = tables
        self._last: MatchState | None = None
        """The match that this one is a rematch of."""
        self._newcomer: Participant | None = None
        self._awaits_probe = self._is_closed = False
        self._stored = tables.text(saved.invitation)
        self._seen_revision = -1
        self._last_status: object = None
        self.event_store.lag = saved.lag
        self._merge(saved)

    @property
    def is_host(self) -> bool:
        return self.event_store.own == self.saved.invitation.host

    @property
    def keys(self) -> Keys:
        return Keys(
            self.network.crypto, self.saved.secret, self.event_store.tag(self.event_store.game)
        )

    @property
    def logs(self) -> dict[str, Facts]:
        return self.event_store.match_logs(self.event_store.game).facts

    @property
    def status(self) -> RoomStatus:
        state = self.state
        if self._awaits_probe:
            return RoomStatus.NO_RELAY if self.pool.is_closed else RoomStatus.PROBING
        if state and state.own_seat is not None:
            return RoomStatus.JOINED
        if state and state.winners:
            return RoomStatus.FINISHED
        if self.has_left(self.saved.invitation.host):
            return RoomStatus.ABANDONED
        if state and not state.seating.vacant:
            return RoomStatus.FULL
        return RoomStatus.JOINED if self.event_store.own in self.logs else RoomStatus.LOOKING

    @property
    def is_turned_away(self) -> bool:
        return self.status in (RoomStatus.FULL, RoomStatus.FINISHED, RoomStatus.ABANDONED)

    @property
    def last_state(self) -> MatchState | None:
        return self._last

    @property
    def ready_for_rematch(self) -> list[str]:
        return list(self.event_store.match_logs(self.event_store.game + 1).entries)

    @property
    def can_rematch(self) -> bool:
        state = self.state
        if not state or not state.winners or state.own_seat is None:
            return False
        players = [PERSON, *self._next_players(state)]
        is_hosted = not self.has_left(self.saved.invitation.host)
        return is_hosted and players[state.own_seat] == PERSON and players.count(PERSON) > 1

    def has_left(self, key: str) -> bool:
        games = range(max(0, self.event_store.game - 1), self.event_store.game + 1)
        entries = (self.event_store.match_logs(game).entries.get(key) for game in games)
        return any(entry and "left" in entry.log.facts for entry in entries)

    def host(self, lineup: Lineup) -> None:
        """The first seat is the host's, and each other person's is for a friend."""
        own, *others = lineup.seats
        self._awaits_probe = self.pool.is_probing = True
        self._write(self._join_facts(own) | table_fact(lineup.rules, [s.player for s in others]))
        self.pool.start(probes=True)

    def join(self, own: Participant) -> None:
        """Nothing is written until the host's log shows a free seat."""
        self._newcomer = own
        self.pool.start()

    def reopen(self) -> None:
        self.pool.start()

    def close(self) -> None:
        """The place is kept."""
        self._is_closed = True
        self.changed = lambda: None
        self.pool.close()

    def leave(self) -> None:
        """For good, and the others are told."""
        if self.status is RoomStatus.JOINED:
            self._publish({"left": "yes"})
        self._tables.drop(self.saved.invitation)
        self.close()

    def move(self, key: str, chip: int) -> bool:
        """For the turn of this name, if it still stands and is this device's to make."""
        self._sync_with_storage()
        state = self.state
        if not state or not state.turn or state.turn.key != key:
            return False
        if state.awaited != [state.own_seat] or chip not in state.turn.view.legal_moves():
            return False
        self._publish({key: str(chip)}, _BOT_WAIT if state.turn.bot else _PERSON_WAIT)
        return True

    def give_to_bot(self, seat: int, level: str = STAND_IN.player) -> None:
        self._sync_with_storage()
        state = self.state
        if self.is_host and state and state.stage not in (Stage.OVER, Stage.BROKEN):
            if seat in state.seating.vacant:
                self._publish({f"seat.{seat}": level})
            elif seat in state.guests_at(state.step):
                self._publish({f"bot.{seat}": f"{state.step} {level}"})

    def react(self, name: str) -> None:
        self._sync_with_storage()
        if own := self.event_store.own_entry(self.event_store.game):
            turns = own.log.reaction // len(REACTIONS) + 1
            self._write({}, turns * len(REACTIONS) + REACTIONS.index(name))
            self._refresh()

    def rematch(self, now: str) -> None:
        self._sync_with_storage()
        state = self.state
        if state and self.can_rematch:
            own = person_of(self.logs[self.event_store.own])
            table = table_fact(state.seating.rules, self._next_players(state))
            self._merge(
                self.saved._replace(game=self.event_store.game + 1, shown_round=0, started=now)
            )
            self._publish(self._join_facts(own) | (table if self.is_host else {}))

    def show_round(self, index: int) -> None:
        self._sync_with_storage()
        self.saved = self.saved._replace(shown_round=index)
        self._save()

    def _next_players(self, state: MatchState) -> list[str]:
        return [
            place.bot_at(state.step) or (STAND_IN.player if self.has_left(place.key) else PERSON)
            for place in state.seating.places[1:]
        ]

    def _join_facts(self, own: Participant) -> Facts:
        commitment = dealing.commitment(self.keys.tag, self.event_store.own, self.keys.share())
        return {"name": own.name, "face": str(own.face), "commit": commitment}

    def _write(self, facts: Facts, reaction: int = 0) -> None:
        own = self.event_store.own_entry(self.event_store.game)
        log = own.log if own else Log({})
        # A fact, once written, never changes.
        self.event_store.write(Log(facts | log.facts, self.pool.hears, reaction or log.reaction))

    def _publish(self, facts: Facts, wait: float = 0) -> None:
        self._sync_with_storage()
        self._write(facts)
        self._refresh(wait)

    def _sync_with_storage(self) -> None:
        """With another tab, before anything is written: two tabs must not fork the log."""
        text = self._tables.text(self.saved.invitation)
        if text != self._stored:
            self._stored = text
            saved = self._tables.load(self.saved.invitation)
            if saved and saved.secret == self.saved.secret:
                self._merge(saved)

    def _merge(self, saved: SavedTable) -> None:
        event_store = self.event_store
        if saved.game > event_store.game:
            event_store.switch_game(saved.game)
            self.saved, self.state, self._last = saved, None, None
        for tag, time in saved.accepted:
            event_store.accepted[tag] = max(time, event_store.accepted.get(tag, 0))
        for event in saved.events:
            if not event_store.knows(event):
                event_store.take(event, is_trusted=True)
        self._rebuild_state()

    def _state_of(self, game: int, earlier: MatchState | None) -> MatchState | None:
        match_logs, host = self.event_store.match_logs(game), self.saved.invitation.host
        seating = read_seating(host, match_logs.facts.get(host, {}))
        keys = self.keys._replace(tag=self.event_store.tag(game))
        return (
            MatchState(seating, match_logs, keys, self.event_store.own, earlier)
            if seating
            else None
        )

    def _rebuild_state(self) -> None:
        event_store = self.event_store
        self.state = state = self._state_of(event_store.game, self.state)
        if event_store.game and self._last is None:
            self._last = self._state_of(event_store.game - 1, None)
        if closed := self._last or (state if state and not state.seating.vacant else None):
            event_store.members = closed.seating.keys
        event_store.seated = state.seating.keys if state else []

    def _pending_facts(self) -> Facts:
        state, own = self.state, self.logs.get(self.event_store.own)
        if state is None or (own and "left" in own):
            return {}
        if own is None:
            may_join = self._newcomer and self.status is RoomStatus.LOOKING
            return self._join_facts(self._newcomer) if self._newcomer and may_join else {}
        facts = automatic_facts.pending_facts(state, self.keys, self.logs, self._last)
        return {key: text for key, text in facts.items() if key not in own}

    def _refresh(self, wait: float = _BOT_WAIT) -> None:
        """After anything at all: writes pending facts, saves, sends, and notifies the page."""
        event_store = self.event_store
        if self._is_closed:
            return
        if self._awaits_probe and not self.pool.is_probing and not self.pool.is_closed:
            working = tuple(relay.url for relay in self.pool.relays)
            self.saved = self.saved._replace(
                invitation=self.saved.invitation._replace(relays=working)
            )
            self._awaits_probe, self._seen_revision = False, -1
        if self._seen_revision != event_store.revision:
            self._sync_with_storage()
            self._rebuild_state()
            while facts := self._pending_facts():
                self._write(facts)
                self._rebuild_state()
            event_store.republish()
            self._seen_revision = event_store.revision
            self._save()
            is_bot_next = self.is_host and self.state and self.state.turn and self.state.turn.bot
            self.pool.post(self._outbox(), wait if is_bot_next else 0)
        elif self.saved.accepted != tuple(event_store.accepted.items()):
            self._sync_with_storage()
            self._save()
        pool = self.pool
        connection = (pool.is_connected, pool.is_unreachable, pool.is_delivered)
        if self._last_status != (status := (event_store.revision, self.status, connection)):
            self._last_status = status
            self.changed()

    def _outbox(self) -> Outbox:
        event_store, state = self.event_store, self.state
        if self.is_turned_away:
            return Outbox([], [], [])
        is_seating = event_store.game and (state is None or state.stage is Stage.SEATING)
        games = [
            event_store.match_logs(game)
            for game in range(event_store.game - bool(is_seating), event_store.game + 1)
        ]
        entries = [entry for match_logs in games for entry in match_logs.entries.values()]
        seated = state.seating.keys if state else []
        own = [entry.event for entry in entries if entry.event.author == event_store.own]
        others = [entry for entry in entries if entry.event.author in {*seated} - {event_store.own}]
        playing = [HOST, *state.guests_at(state.step)] if state else []
        keys = [state.seating.places[seat].key for seat in playing] if state else []
        return Outbox(
            [*own, *event_store.copies.values()],
            [entry.event for entry in others],
            [entry.log.hears for entry in others if entry.event.author in keys],
        )

    def _save(self) -> None:
        event_store, state, logs = self.event_store, self.state, self.logs
        self.saved = self.saved._replace(
            lag=event_store.lag,
            accepted=tuple(event_store.accepted.items()),
            events=tuple(event_store.events),
            friends=tuple(
                person_of(logs[key]).name
                for key in event_store.seated
                if key != event_store.own and key in logs
            ),
            is_over=bool(state and state.winners),
        )
        if self.status is RoomStatus.JOINED and not self.has_left(event_store.own):
            self._tables.keep(self.saved)
        elif self.is_turned_away and self._stored:
            self._tables.drop(self.saved.invitation)
        self._stored = self._tables.text(self.saved.invitation)
