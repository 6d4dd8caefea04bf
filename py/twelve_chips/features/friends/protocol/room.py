"""One player's place at a table: their log, the others' logs, and the match that these make."""

from collections.abc import Callable
from enum import StrEnum

from twelve_chips.engine.record import PERSON, Participant, RoundRecord
from twelve_chips.features.friends.protocol import automatic_facts
from twelve_chips.features.friends.protocol.curve import Curve
from twelve_chips.features.friends.protocol.event_store import EventStore
from twelve_chips.features.friends.protocol.invitation import (
    KEY_BYTES,
    RELAY_LIMIT,
    SECRET_BYTES,
    Invitation,
    SeatPass,
    read_relays,
    write_invitation,
)
from twelve_chips.features.friends.protocol.match_logs import MatchLogs
from twelve_chips.features.friends.protocol.match_state import MatchState, Stage, Turn
from twelve_chips.features.friends.protocol.outbox import outbox_of
from twelve_chips.features.friends.protocol.page import (
    MOST_ROUNDS,
    PAST,
    REACTIONS,
    SEAT,
    SPARES,
    SPARES_LIMIT,
    STATUS,
    Facts,
    Log,
)
from twelve_chips.features.friends.protocol.rounds import write_round
from twelve_chips.features.friends.protocol.saved_table import SavedTable, SavedTables
from twelve_chips.features.friends.protocol.seating import (
    Seating,
    person_of,
    read_seating,
    table_fact,
)
from twelve_chips.features.friends.protocol.shuffle import Secrets, commitment
from twelve_chips.features.friends.relays.pool import Pool
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.network import Transport
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.validation import InputError

# In seconds. The host's page waits for a bot that is thinking: after a person's move, and a bot's.
_PERSON_WAIT, _BOT_WAIT = 0.15, 1.0
_PRESENCE_INTERVAL, _HEARING_DELAY = 150, 5


class RoomStatus(StrEnum):
    PROBING = "probing"
    NO_RELAY = "no-relay"
    LOOKING = "looking"
    """For the host's log, and for our own if the seat comes from another device."""
    JOINED = "joined"
    MOVED = "moved"
    """Another device has the seat."""
    FULL = "full"
    ABANDONED = "abandoned"
    """The host left before this player had a seat."""


def new_guest(network: Transport, invitation: Invitation, now: str) -> SavedTable:
    return SavedTable(invitation, network.random(KEY_BYTES), now, network.random(4).hex())


def new_table(network: Transport, relays: tuple[str, ...], now: str) -> SavedTable:
    saved = new_guest(network, Invitation(network.random(SECRET_BYTES), "", relays), now)
    host = network.crypto.public_key(saved.secret).hex()
    return saved._replace(invitation=saved.invitation._replace(host=host))


def moved_seat(network: Transport, invitation: Invitation, seat: SeatPass, now: str) -> SavedTable:
    return new_guest(network, invitation, now)._replace(
        secret=seat.secret, spares=seat.spares, game=seat.game, floor=seat.progress
    )


class Room:
    def __init__(self, network: Transport, tables: SavedTables, saved: SavedTable) -> None:
        """Nothing is contacted until `host`, `join`, `take_seat` or `reopen`."""
        self.saved = saved
        self.topic = saved.invitation.topic
        self.state: MatchState | None = None
        self.last_seating: Seating | None = None
        """Of the match that this one is a rematch of."""
        self.changed: Callable[[], None] = lambda: None
        self.is_watched = True
        """The player is looking at this table."""
        self.network = network
        self.event_store = EventStore(network, saved.invitation, saved.secret)
        self.pool = Pool(network, self.event_store, self._refresh)
        self.pool.add(saved.invitation.relays, saved.spares)
        self._tables = tables
        self._curve = Curve(network, self._recompute)
        self._checked = {each.name: each for each in saved.rounds}
        self._newcomer: Participant | None = None
        self._awaits_probe = self._wants_seat = self.is_closing = False
        self._is_superseded = False
        self._stored = tables.text(self.topic)
        self._seen_revision = -1
        self._last_status: object = None
        self._written_at = network.ticks()
        self.event_store.lag = saved.lag
        self.event_store.unsent = set(saved.unsent)
        self.event_store.skews = dict(saved.skews)
        self._merge(saved)

    @property
    def is_host(self) -> bool:
        return self.event_store.own == self.saved.invitation.host

    @property
    def secrets(self) -> Secrets:
        return Secrets(self.saved.secret, self.event_store.game)

    @property
    def logs(self) -> MatchLogs:
        return self.event_store.current

    @property
    def own_log(self) -> Log:
        return self.logs.logs.get(self.event_store.own, {})

    @property
    def status(self) -> RoomStatus:
        state, device = self.state, self.own_log.get(STATUS, {}).get("device")
        if self._awaits_probe:
            return RoomStatus.NO_RELAY if self.pool.is_closed else RoomStatus.PROBING
        if self._wants_seat:
            return RoomStatus.LOOKING
        if device and not device.endswith(self.saved.device):
            return RoomStatus.MOVED
        if state and state.own_seat is not None:
            return RoomStatus.JOINED
        if self.has_left(self.saved.invitation.host):
            return RoomStatus.ABANDONED
        if state and not state.seating.vacant:
            return RoomStatus.FULL
        return RoomStatus.JOINED if SEAT in self.own_log else RoomStatus.LOOKING

    @property
    def is_turned_away(self) -> bool:
        return self.status in (RoomStatus.FULL, RoomStatus.ABANDONED)

    @property
    def is_safe(self) -> bool:
        """The seat is in storage."""
        return self._stored is not None and self._tables.is_safe(self.topic)

    @property
    def turn(self) -> Turn | None:
        """If it is this device's to make, for its player or for a bot."""
        state, floor = self.state, self.saved.floor
        if not state or state.awaited != [state.own_seat] or self.status is not RoomStatus.JOINED:
            return None
        # Another device may have made this move already, and a second would fork the log.
        is_behind = floor is not None and (state.progress < floor or not self.pool.is_caught_up)
        return None if is_behind or self.is_closing else state.turn

    @property
    def ready_for_rematch(self) -> list[str]:
        return self.event_store.match_logs(self.event_store.game + 1).present

    @property
    def can_rematch(self) -> bool:
        state = self.state
        if not state or not state.winners or state.own_seat is None:
            return False
        players = [PERSON, *self._next_players(state)]
        is_hosted = not self.has_left(self.saved.invitation.host)
        return is_hosted and players[state.own_seat] == PERSON and players.count(PERSON) > 1

    def has_left(self, key: str) -> bool:
        store = self.event_store
        games = range(max(0, store.game - 1), store.game + 1 + self.saved.is_over)
        return any("left" in store.match_logs(game).facts(key) for game in games)

    def host(self, lineup: Lineup, past: tuple[RoundRecord, ...] = ()) -> None:
        """The first seat is the host's. The match goes on from the `past` rounds."""
        own, *others = lineup.seats
        self._awaits_probe = self.pool.is_probing = True
        table = table_fact(lineup.rules, [seat.player for seat in others], is_resumed=bool(past))
        self._write({SEAT: self._join_facts(own) | table})
        if past:
            names = {f"name.{seat}": each.name for seat, each in enumerate(others, start=1)}
            rounds = {f"round.{index}": write_round(each) for index, each in enumerate(past)}
            self._write({PAST: names | rounds})
        self._start()

    def join(self, own: Participant) -> None:
        """Nothing is written until the host's log shows a free seat."""
        self._newcomer = own
        self._start()

    def take_seat(self) -> None:
        """From another device, as soon as the relays have told what that one has done."""
        self._wants_seat = True
        self.saved = self.saved._replace(floor=self.saved.floor or 0)
        self._start()

    def reopen(self) -> None:
        # So that the others soon learn that we are back.
        self._written_at -= _PRESENCE_INTERVAL - _HEARING_DELAY
        self._start()

    def _start(self) -> None:
        self._recompute()
        self.pool.start()

    def seat_link(self) -> str:
        self._sync_with_storage()
        progress = max(self.state.progress if self.state else 0, self.saved.floor or 0)
        self.saved = saved = self.saved._replace(floor=self.saved.floor or 0)
        self._save()
        seat = SeatPass(saved.secret, self.event_store.game, progress, saved.spares)
        return write_invitation(saved.invitation, seat)

    def close(self) -> None:
        """The place is kept. What is undelivered goes on being sent."""
        self.is_closing = True
        self.pool.close()

    def leave(self) -> None:
        """For good. The table stays in storage until the others have been told."""
        if self.status is RoomStatus.JOINED and not self.saved.has_left:
            if self.state and self.state.own_seat is not None:
                self._tables.mark_left(self.topic)
            self._sync_with_storage()
            self._write({SEAT: {"left": "yes"}})
        self.saved = self.saved._replace(has_left=True)
        self.is_closing = True
        self._recompute()
        self.close()

    def move(self, turn: Turn, chip: int) -> bool:
        """If that turn still stands, and is this device's to make."""
        self._sync_with_storage()
        if not self.turn or self.turn[:2] != turn[:2] or chip not in self.turn.view.legal_moves():
            return False
        self._write(automatic_facts.move_page(turn, chip, self.own_log))
        self._refresh(_BOT_WAIT if turn.bot else _PERSON_WAIT)
        return True

    def give_to_bot(self, seat: int, level: str = STAND_IN.player) -> None:
        """Its player takes their secret along, so the round in play is dealt again."""
        self._sync_with_storage()
        state, is_hosting = self.state, self.is_host and self.status is RoomStatus.JOINED
        if not is_hosting or not state or state.stage in (Stage.OVER, Stage.BROKEN):
            return
        index = len(state.finished)
        if seat in state.seating.vacant:
            self._write({SEAT: {f"seat.{seat}": level}})
        elif seat in state.seating.people_at(index)[1:] and not state.seating.places[seat].handover:
            when = "again" if len(state.rounds) > index else "ahead"
            self._write({SEAT: {f"bot.{seat}": f"{index} {level} {when}"}})
        self._refresh()

    def react(self, name: str) -> None:
        self._sync_with_storage()
        if self.status is RoomStatus.JOINED:
            turns = int(self.own_log.get(STATUS, {}).get("reaction", 0)) // len(REACTIONS) + 1
            self._write({STATUS: {"reaction": str(turns * len(REACTIONS) + REACTIONS.index(name))}})
            self._refresh()

    def rematch(self, now: str) -> None:
        self._sync_with_storage()
        state, saved = self.state, self.saved
        if state and self.can_rematch:
            own, device = person_of(self.own_log[SEAT]), self.own_log.get(STATUS, {}).get("device")
            table = table_fact(state.seating.rules, self._next_players(state))
            self._merge(
                saved._replace(
                    game=self.event_store.game + 1,
                    shown_round=0,
                    started=now,
                    floor=saved.floor and 0,
                    rounds=(),
                    is_over=False,
                )
            )
            self._write({SEAT: self._join_facts(own) | (table if self.is_host else {})})
            self._write({STATUS: {"device": device}} if device else {})
            self._refresh()

    def show_round(self, index: int) -> None:
        self._sync_with_storage()
        self.saved = self.saved._replace(shown_round=index)
        self._save()

    def note_bots_told(self, count: int) -> None:
        self._sync_with_storage()
        self.saved = self.saved._replace(bots_told=count)
        self._save()

    def _next_players(self, state: MatchState) -> list[str]:
        return [
            place.bot_at(MOST_ROUNDS) or (STAND_IN.player if self.has_left(place.key) else PERSON)
            for place in state.seating.places[1:]
        ]

    def _join_facts(self, own: Participant) -> Facts:
        commit = commitment(self.event_store.own, self.secrets.coin)
        return {"name": own.name, "face": str(own.face), "commit": commit}

    def _write(self, pages: Log) -> None:
        checked = len(self.state.finished) if self.state else 0
        for name, facts in pages.items():
            whole = self.own_log.get(name, {}) | facts
            self.event_store.write(name, whole, self.pool.hears, checked)
            self._written_at = self.network.ticks()

    def _sync_with_storage(self) -> None:
        """With another tab, before anything is written: two tabs must not fork the log."""
        text = self._tables.text(self.topic)
        if text != self._stored:
            self._stored = text
            saved = self._tables.load(self.topic)
            # Whoever leaves before the match may come again, with a new key.
            self._is_superseded = (
                isinstance(saved, SavedTable) and saved.secret != self.saved.secret
            )
            if isinstance(saved, SavedTable) and not self._is_superseded:
                self._merge(saved)

    def _merge(self, saved: SavedTable) -> None:
        store = self.event_store
        if saved.game > store.game:
            store.switch_game(saved.game)
            self._curve.forget()
            self.saved, self._checked = saved, {each.name: each for each in saved.rounds}
        for event in saved.events:
            if not store.knows(event):
                store.take(event, is_trusted=True)
        self._rebuild_state()

    def _rebuild_state(self) -> None:
        store, host = self.event_store, self.saved.invitation.host
        seating, own = read_seating(host, self.logs), (store.own, self.secrets)
        self.state = seating and MatchState(seating, self.logs, self._curve, own, self._checked)
        last = read_seating(host, store.match_logs(store.game - 1)) if store.game else None
        self.last_seating = last if last and not last.vacant else None
        if closed := self.last_seating or (seating if seating and not seating.vacant else None):
            store.members = closed.keys

    def _pending_facts(self) -> Log:
        state, own = self.state, self.own_log
        if state is None or self.has_left(self.event_store.own):
            return {}
        if self._newcomer and SEAT not in own and self.status is RoomStatus.LOOKING:
            return {SEAT: self._join_facts(self._newcomer)}
        if self.status is not RoomStatus.JOINED or SEAT not in own:
            return {}
        if self.is_host and self.saved.spares and SPARES not in own and not self.event_store.game:
            listed = ",".join(self.saved.spares) + ","
            return {SPARES: {"relays": listed[:SPARES_LIMIT].rpartition(",")[0]}}
        if self.saved.floor is not None and not self.pool.is_caught_up:
            return {}
        pages = automatic_facts.pending_facts(state, self.secrets, self.logs, self.last_seating)
        return {
            name: facts
            for name, facts in pages.items()
            if not facts.items() <= own.get(name, {}).items()
        }

    def _follow_relays(self) -> None:
        """Takes in what the probe has found, or the spares that the host has named."""
        pool, saved = self.pool, self.saved
        if self._awaits_probe and not pool.is_probing and not pool.is_closed:
            invitation = saved.invitation._replace(relays=pool.urls[: pool.chosen])
            self.saved = saved._replace(invitation=invitation, spares=pool.urls[pool.chosen :])
            self._awaits_probe, self._seen_revision = False, -1
        elif not saved.spares and (named := self.logs.facts(saved.invitation.host, SPARES)):
            try:
                spares = read_relays(named.get("relays", ""))
            except InputError:
                return
            self.saved = saved._replace(spares=spares[: RELAY_LIMIT - len(pool.urls)])
            pool.add((), self.saved.spares)

    def _tell_presence(self) -> None:
        """Claims the seat for this device, or says that we are here and which relays we hear."""
        store, pool = self.event_store, self.pool
        if self.is_closing or SEAT not in self.own_log or not pool.is_caught_up:
            return
        silence = self.network.ticks() - self._written_at
        if self._wants_seat:
            turn = int(self.own_log.get(STATUS, {}).get("device", "0").split()[0]) + 1
            self._wants_seat = False
            self._write({STATUS: {"device": f"{turn} {self.saved.device}"}})
        elif silence >= _HEARING_DELAY and self.status is RoomStatus.JOINED:
            told, state = self.logs.latest[store.own], self.state
            is_present = self.is_watched and not pool.is_hidden and not self.saved.is_over
            is_behind = state is not None and told.checked > len(state.finished)
            is_deaf = told.hears & ~pool.hears
            if is_deaf or is_behind or (is_present and silence >= _PRESENCE_INTERVAL):
                self._sync_with_storage()
                self._write({STATUS: {}})

    def _recompute(self) -> None:
        self._seen_revision = -1
        self._refresh()

    def _refresh(self, wait: float = _BOT_WAIT) -> None:
        """After anything at all: writes pending facts, saves, sends, and notifies the page."""
        store, pool = self.event_store, self.pool
        self._follow_relays()
        self._tell_presence()
        line = pool.condition, pool.is_caught_up, pool.is_closed
        is_new_line = self._last_status != line
        if self._seen_revision != store.revision or (is_new_line and self.saved.floor is not None):
            self._last_status = line
            self._sync_with_storage()
            self._rebuild_state()
            while pages := self._pending_facts():
                self._write(pages)
                self._rebuild_state()
            store.republish(self.state.seating.keys if self.state else [])
            self._seen_revision = store.revision
            self._save()
            self._post(wait)
            self.changed()
        elif is_new_line:
            self._last_status = line
            if bool(self.saved.unsent) != bool(store.unsent) or pool.is_closed:
                self._sync_with_storage()
                self._save()
            self.changed()

    def _post(self, wait: float) -> None:
        state = self.state
        seating = state.seating if state and not state.seating.vacant else self.last_seating
        people = seating.people_at(MOST_ROUNDS) if seating else []
        keys = [seating.places[seat].key for seat in people] if seating else self.logs.present
        playing = [
            key for key in keys if not self.has_left(key) or key == self.saved.invitation.host
        ]
        rounds = 1 if state and state.seating.rules.quick else MOST_ROUNDS
        outbox = outbox_of(self.event_store, playing, len(state.finished) if state else 0, rounds)
        if self.is_turned_away or self.status is RoomStatus.MOVED:
            outbox = outbox._replace(own=[], others=[], presence=[])
        self.event_store.unsent &= {event.tag for event in outbox.own}
        self.pool.post(outbox, wait if self.turn and self.turn.bot else 0)

    def _save(self) -> None:
        store, state, tables = self.event_store, self.state, self._tables
        rules = state.seating.rules if state else None
        self.saved = self.saved._replace(
            lag=store.lag,
            unsent=tuple(sorted(store.unsent)),
            skews=tuple(store.skews.items()),
            lineup=Lineup(state.participants, rules.scoring, rules.quick)
            if state and rules
            else self.saved.lineup,
            rounds=tuple(state.finished) if state else (),
            is_over=bool(state and state.winners),
            events=tuple(store.events),
        )
        has_left = self.saved.has_left or self.has_left(store.own)
        if self._is_superseded and (has_left or self.is_turned_away):
            return
        if self.is_turned_away or (has_left and not store.unsent):
            if self._stored:
                tables.drop(self.topic)
        elif self.status in (RoomStatus.JOINED, RoomStatus.MOVED):
            tables.keep(self.saved._replace(has_left=has_left))
            tables.mark_unsent(self.topic, is_unsent=bool(store.unsent))
        self._stored = tables.text(self.topic)
