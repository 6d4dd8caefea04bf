"""How a player last came to a table: their name and face, and any relays of their own."""

from typing import NamedTuple

from twelve_chips.engine.record import FACES, PERSON, Participant
from twelve_chips.records.validation import NAME_LIMIT, clean_name, compact_json, versioned_json
from twelve_chips.storage.store import Store

VERSION = 1
_KEY = "profile"


class Profile(NamedTuple):
    own: Participant = Participant()
    relays: str = ""
    """As typed."""
    notifies: bool = False


def _read(text: str) -> Profile:
    data = versioned_json(text, VERSION)
    name, face, relays = data.get("name"), data.get("face"), data.get("relays")
    name = clean_name(name)[:NAME_LIMIT] if isinstance(name, str) else ""
    own = Participant(PERSON, name, face if type(face) is int and 0 < face <= FACES else 0)
    return Profile(own, relays if isinstance(relays, str) else "", data.get("notifies") is True)


def load_profile(store: Store) -> Profile:
    return store.load(_KEY, _read) or Profile()


def keep_profile(store: Store, profile: Profile) -> None:
    fields = {"name": profile.own.name, "face": profile.own.face, "relays": profile.relays}
    store.write(_KEY, compact_json({"version": VERSION, **fields, "notifies": profile.notifies}))
