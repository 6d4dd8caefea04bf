"""The saved matches of this page or embed.

Each has a slot of its own, so an address, a link or a second tab can start a match at once
without dropping another.
"""

from collections.abc import Callable, Iterator

from twelve_chips.platform import Platform
from twelve_chips.records.validation import InputError, compact_json, versioned_json
from twelve_chips.storage.save_format import Save, read_save, write_save
from twelve_chips.storage.store import Store

OPEN_VERSION = 1
ADDRESSES_KEPT = 30
CLOSED_KEY = "closed"
CLOSED_VERSION = 1
CLOSED_KEPT = 200


def _read_open(text: str) -> dict[str, str]:
    slots = versioned_json(text, OPEN_VERSION).get("slots")
    if not isinstance(slots, dict) or not all(isinstance(slot, str) for slot in slots.values()):
        raise InputError("damaged")
    return slots


def open_entry(address: str, slot: str) -> str:
    """As it stands in the text of the open slots."""
    return compact_json({address: slot})[1:-1]


def _read_closed(text: str) -> list[object]:
    slots = versioned_json(text, CLOSED_VERSION).get("slots")
    if not isinstance(slots, list):
        raise InputError("damaged")
    return slots


class Saves:
    def __init__(self, platform: Platform, store: Store) -> None:
        self._store = store
        self._tab_store = Store(platform.tab_storage, lambda _: None)
        self._ask_to_persist = platform.ask_to_persist
        self._is_reload = platform.is_reload
        scope = platform.scope
        self._prefix = f"embed[{scope}]:match:" if scope else "match:"
        self._open_key = f"embed[{scope}]:open" if scope else "open"
        self._last_seen: dict[str, str | None] = {}

    def load(self, slot: str) -> Save | None:
        save = self._store.load(self._prefix + slot, read_save)
        self._last_seen[slot] = self._store.read(self._prefix + slot)
        return save

    def _write(self, slot: str, save: Save) -> None:
        self._last_seen[slot] = text = write_save(save)
        self._store.write(self._prefix + slot, text)
        self._ask_to_persist()

    def _other_tabs_save(self, slot: str) -> Save | None:
        """What another tab has written since this one last looked."""
        if self._store.read(self._prefix + slot) == self._last_seen.get(slot):
            return None
        return self.load(slot)

    def keep(self, slot: str, save: Save) -> Save:
        """Returns what to go on with: another tab's, if that got further."""
        other = self._other_tabs_save(slot)
        if other and other.revision >= save.revision:
            return other
        save = save._replace(revision=save.revision + 1)
        self._write(slot, save)
        return save

    def catch_up(self, slot: str, save: Save) -> Save:
        other = self._other_tabs_save(slot)
        if other and other.revision < save.revision:
            # Tabs learn of each other's writes late, so one that was behind can write over ours.
            self._write(slot, save)
            return save
        return other or save

    def drop(self, slot: str) -> None:
        self._store.write(self._prefix + slot, None)

    def close(self, slot: str) -> None:
        """Drops it for good: a tab that slept through its end must not play it on."""
        self._close(self._prefix + slot)

    def _close(self, key: str) -> None:
        self._store.write(key, None)
        slots = [*self._closed()[1 - CLOSED_KEPT :], key.rpartition("match:")[2]]
        self._store.write(CLOSED_KEY, compact_json({"version": CLOSED_VERSION, "slots": slots}))

    def _closed(self) -> list[object]:
        return self._store.load(CLOSED_KEY, _read_closed) or []

    def is_closed(self, slot: str) -> bool:
        """A save that is merely missing is not: the player may have cleared the storage."""
        key = self._prefix + slot
        is_stored = self._store.is_saved(key) and self._store.read(key) is not None
        return not is_stored and slot in self._closed()

    def close_everywhere(self, is_obsolete: Callable[[Save], bool]) -> None:
        """In the main site and in every embed."""
        for key in self._store.keys("match:") + self._store.keys("embed["):
            if "match:" in key and (save := self._store.load(key, read_save)) and is_obsolete(save):
                self._close(key)

    def drop_outdated(self, slot: str) -> None:
        """If its last moves could not be saved, a reload must not bring an earlier one back."""
        self._store.drop_outdated(self._prefix + slot)

    def all(self, day: str = "") -> Iterator[tuple[str, Save]]:
        """Slots and saves, the latest begun first. A slot's name starts with its date."""
        for key in reversed(self._store.keys(self._prefix + day)):
            if save := self._store.load(key, read_save):
                yield key[len(self._prefix) :], save

    def last_open(self, address: str) -> list[str]:
        """The slots last shown at an address, this tab's first; "" is the set-up screen."""
        stores = (self._tab_store, self._store) if self._is_reload else (self._store,)
        return [slots[address] for slots in map(self._open_slots, stores) if address in slots]

    def _open_slots(self, store: Store) -> dict[str, str]:
        return store.load(self._open_key, _read_open) or {}

    def mark_open(self, address: str, slot: str) -> None:
        for store in (self._tab_store, self._store):
            others = [pair for pair in self._open_slots(store).items() if pair[0] != address]
            slots = dict([*others[1 - ADDRESSES_KEPT :], (address, slot)])
            store.write(self._open_key, compact_json({"version": OPEN_VERSION, "slots": slots}))
