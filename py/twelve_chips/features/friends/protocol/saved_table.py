"""A place at a table, as it is stored after each change."""

from typing import NamedTuple

from twelve_chips.features.friends.protocol.encoding import is_hex
from twelve_chips.features.friends.protocol.event_store import BACKDATES
from twelve_chips.features.friends.protocol.events import Event, read_event, write_event
from twelve_chips.features.friends.protocol.invitation import (
    Invitation,
    read_invitation,
    write_invitation,
)
from twelve_chips.records.validation import InputError, compact_json, is_timestamp, versioned_json
from twelve_chips.storage.store import Store

VERSION = 1
_PREFIX = "table:"


class SavedTable(NamedTuple):
    invitation: Invitation
    secret: bytes
    """This player's key, made for this table alone."""
    started: str
    game: int = 0
    shown_round: int = 0
    """The round on this player's screen, which the table may be past."""
    lag: int = 0
    accepted: tuple[tuple[str, int], ...] = ()
    events: tuple[Event, ...] = ()
    friends: tuple[str, ...] = ()
    """Their names, so that tables can be listed without being read."""
    is_over: bool = False

    @property
    def link(self) -> str:
        return write_invitation(self.invitation)


def write_saved(saved: SavedTable) -> str:
    fields = saved._asdict() | {
        "invitation": saved.link,
        "secret": saved.secret.hex(),
        "accepted": dict(saved.accepted),
        "events": [write_event(event) for event in saved.events],
    }
    return compact_json({"version": VERSION, **fields})


def read_saved(text: str) -> SavedTable:
    data = versioned_json(text, VERSION)
    try:
        saved = SavedTable(
            read_invitation(data["invitation"]),
            bytes.fromhex(data["secret"]),
            data["started"],
            int(data["game"]),
            int(data["shown_round"]),
            int(data["lag"]) % len(BACKDATES),
            tuple((tag, int(time)) for tag, time in data["accepted"].items()),
            tuple(map(read_event, data["events"])),
            tuple(map(str, data["friends"])),
            bool(data["is_over"]),
        )
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise InputError("damaged") from None
    is_key = is_hex(data["secret"], 64) and any(saved.secret) and saved.secret < b"\xff" * 15
    if not is_key or not is_timestamp(saved.started) or min(saved.game, saved.shown_round) < 0:
        raise InputError("damaged")
    return saved


class SavedTables:
    def __init__(self, store: Store) -> None:
        self._store = store

    def text(self, invitation: Invitation) -> str | None:
        return self._store.read(_PREFIX + invitation.topic)

    def load(self, invitation: Invitation) -> SavedTable | None:
        return self._store.load(_PREFIX + invitation.topic, read_saved)

    def keep(self, saved: SavedTable) -> None:
        self._store.write(_PREFIX + saved.invitation.topic, write_saved(saved))

    def drop(self, invitation: Invitation) -> None:
        self._store.write(_PREFIX + invitation.topic, None)

    def all(self) -> list[SavedTable]:
        """The latest begun first."""
        found = (self._store.load(key, read_saved) for key in self._store.keys(_PREFIX))
        return sorted(filter(None, found), key=lambda saved: saved.started, reverse=True)
