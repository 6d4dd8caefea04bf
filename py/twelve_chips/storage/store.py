"""Storage that never stops play and never destroys what it cannot read."""

from collections.abc import Callable
from typing import TypeVar

from twelve_chips.engine.chance import Chance
from twelve_chips.formats.reading import Refusal
from twelve_chips.platform import Storage

T = TypeVar("T")

PREFIX = "twelve-chips:"
KEPT = "kept:"


def fingerprint(text: str) -> str:
    return f"{Chance('text', text.encode(errors='replace').hex()).below(1 << 48):012x}"


class Store:
    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        self._storage = storage
        self._report = report
        self._unsaved: dict[str, str | None] = {}
        """What storage refused; it lasts until the page closes."""
        self._untouchable: set[str] = set()

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.read(PREFIX + key)
        except OSError:
            self._report("cannot-save")
            return None

    def read(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def write(self, key: str, text: str | None) -> bool:
        """None removes the key. False if the change is held in memory only."""
        self._unsaved[key] = text
        try:
            if key in self._untouchable:
                raise OSError("it holds the only copy of an unreadable save")
            if text is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.write(PREFIX + key, text)
        except OSError:
            self._report("cannot-save")
            return False
        del self._unsaved[key]
        return True

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.keys(PREFIX + prefix)
        except OSError:
            stored = []
        keys = {key[len(PREFIX) :] for key in stored}
        keys.update(key for key in self._unsaved if key.startswith(prefix))
        return sorted(key for key in keys if self._unsaved.get(key, "") is not None)

    def load(self, key: str, parse: Callable[[str], T]) -> T | None:
        """The stored value. One that is damaged or newer is put aside, and reads as missing."""
        text = self.read(key)
        if text is None:
            return None
        try:
            return parse(text)
        except Refusal as refusal:
            self.put_aside(key, newer=refusal.phrase.key == "refused.newer")
            return None

    def put_aside(self, key: str, *, newer: bool = False) -> None:
        text = self.read(key) or ""
        if not self.write(f"{KEPT}{key}:{fingerprint(text)}", text):
            self._untouchable.add(key)
        self.write(key, None)
        self._report("kept-newer" if newer else "kept-damaged")

    def kept_aside(self) -> str:
        return "\n".join(self.read(key) or "" for key in self.keys(KEPT))
