"""A place at a table, as it is stored after each change."""

import json
from typing import Any, NamedTuple

from twelve_chips.engine.record import Record
from twelve_chips.features.friends.last_table import UNSENT_KEY
from twelve_chips.features.friends.protocol.event_store import BACKDATE
from twelve_chips.features.friends.protocol.events import Event, checked_event
from twelve_chips.features.friends.protocol.invitation import (
    Invitation,
    is_secret_key,
    read_relays,
    read_table_link,
    write_invitation,
)
from twelve_chips.features.friends.protocol.migration import OldTable, read_old_table
from twelve_chips.features.friends.protocol.rounds import RoundState, read_round, write_round
from twelve_chips.network import Crypto
from twelve_chips.records.lineup import Lineup, lineup_fields, read_lineup
from twelve_chips.records.validation import InputError, compact_json, is_timestamp, versioned_json
from twelve_chips.storage.store import TABLES, Store

VERSION = 2
_LEFT_KEY, _LEFT_KEPT = "left-tables", 20


class SavedTable(NamedTuple):
    invitation: Invitation
    secret: bytes
    """This player's key, made for this table alone."""
    started: str
    device: str
    """Tells this browser from another that has the same key."""
    spares: tuple[str, ...] = ()
    game: int = 0
    shown_round: int = 0
    """The round on this player's screen, which the table may be past."""
    lag: int = BACKDATE
    floor: int | None = None
    """Once the seat has been on another device too: the progress below which it makes no move."""
    bots_told: int = 0
    """How many bots the player has been told of."""
    unsent: tuple[str, ...] = ()
    skews: tuple[tuple[str, int], ...] = ()
    lineup: Lineup | None = None
    rounds: tuple[RoundState, ...] = ()
    """Those that are checked. With `lineup`, they list the table without its events being read."""
    is_over: bool = False
    has_left: bool = False
    events: tuple[Event, ...] = ()

    @property
    def link(self) -> str:
        return write_invitation(self.invitation)

    @property
    def record(self) -> Record | None:
        if not self.lineup:
            return None
        seats, rounds = self.lineup.seats, tuple(each.record for each in self.rounds)
        return Record(self.lineup.rules, seats, (0,) * len(seats), rounds)


def write_saved(saved: SavedTable) -> str:
    fields = saved._asdict() | {
        "invitation": saved.link,
        "secret": saved.secret.hex(),
        "skews": dict(saved.skews),
        "lineup": saved.lineup and lineup_fields(saved.lineup),
        "rounds": [(each.name, write_round(each.record)) for each in saved.rounds],
    }
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def _saved_of(data: dict[str, Any]) -> SavedTable:
    lineup = None if data["lineup"] is None else read_lineup(data["lineup"])
    rounds = data["rounds"] if lineup else ()
    return SavedTable(
        read_table_link(data["invitation"])[0],
        bytes.fromhex(data["secret"]),
        data["started"],
        f"{int(data['device'], 16):08x}"[-8:],
        read_relays(",".join(data["spares"])),
        int(data["game"]),
        int(data["shown_round"]),
        int(data["lag"]),
        None if data["floor"] is None else int(data["floor"]),
        int(data["bots_told"]),
        tuple(map(str, data["unsent"])),
        tuple((key, int(skew)) for key, skew in data["skews"].items()),
        lineup,
        tuple(read_round(lineup.rules, str(name), text) for name, text in rounds if lineup),
        bool(data["is_over"]),
        bool(data["has_left"]),
        tuple(checked_event(Event(*each)._replace(copied=())) for each in data["events"]),
    )


def read_saved(text: str, crypto: Crypto) -> SavedTable | OldTable:
    data = versioned_json(text, VERSION)
    try:
        saved = _saved_of(data) if data["version"] == VERSION else read_old_table(data, crypto)
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        raise InputError("damaged") from None
    is_sound = isinstance(saved, OldTable) or (
        is_secret_key(saved.secret) and min(saved.game, saved.shown_round) >= 0
    )
    if not is_sound or not is_timestamp(saved.started):
        raise InputError("damaged")
    return saved


def _read_topics(text: str) -> list[str]:
    topics = versioned_json(text, 1).get("topics")
    return [each for each in topics if isinstance(each, str)] if isinstance(topics, list) else []


class SavedTables:
    def __init__(self, store: Store, crypto: Crypto) -> None:
        self._store, self._crypto = store, crypto

    def text(self, topic: str) -> str | None:
        return self._store.read(TABLES + topic)

    def is_safe(self, topic: str) -> bool:
        """False while storage refuses it, and it is held in memory alone."""
        return self._store.is_saved(TABLES + topic)

    def load(self, topic: str) -> SavedTable | OldTable | None:
        return self._store.load(TABLES + topic, lambda text: read_saved(text, self._crypto))

    def keep(self, saved: SavedTable) -> None:
        self._store.write(TABLES + saved.invitation.topic, write_saved(saved))

    def drop(self, topic: str) -> None:
        self._store.write(TABLES + topic, None)
        self.mark_unsent(topic, is_unsent=False)

    def all(self) -> list[SavedTable | OldTable]:
        """The latest begun first."""
        found = (self.load(key.removeprefix(TABLES)) for key in self._store.keys(TABLES))
        return sorted(filter(None, found), key=lambda saved: saved.started, reverse=True)

    def _topics(self, key: str) -> list[str]:
        return self._store.load(key, _read_topics) or []

    def _mark(self, key: str, topic: str, is_on: bool) -> None:
        topics = self._topics(key)
        if is_on != (topic in topics):
            topics = [each for each in topics if each != topic] + [topic] * is_on
            text = compact_json({"version": 1, "topics": topics[-_LEFT_KEPT:]})
            self._store.write(key, text if topics else None)

    @property
    def unsent(self) -> list[str]:
        return self._topics(UNSENT_KEY)

    def mark_unsent(self, topic: str, *, is_unsent: bool) -> None:
        self._mark(UNSENT_KEY, topic, is_unsent)

    def has_left(self, topic: str) -> bool:
        return topic in self._topics(_LEFT_KEY)

    def mark_left(self, topic: str) -> None:
        self._mark(_LEFT_KEY, topic, True)
