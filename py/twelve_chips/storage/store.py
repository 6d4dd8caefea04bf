"""Storage that never stops play and never destroys what it cannot read."""

from collections.abc import Callable
from typing import TypeVar

from twelve_chips.engine.chance import Chance
from twelve_chips.platform import Storage
from twelve_chips.records.validation import InputError

T = TypeVar("T")

PREFIX = "twelve-chips:"
KEPT, HISTORY, NOTES, TABLES = "kept:", "history:", "note:", "table:"
_SPARE = "spare"


def fingerprint(text: str) -> str:
    return f"{Chance('text', text.encode(errors='replace').hex()).below(1 << 48):012x}"


def _backup_key(key: str, text: str) -> str:
    return f"{KEPT}{key}:{fingerprint(text)}"


class Store:
    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        """`report` hears of each trouble, and "saved" once every refused write has been made."""
        self._storage = storage
        self._report = report
        self._unsaved: dict[str, str | None] = {}
        """What storage refused, until `retry` gets it in."""
        self._replaces: dict[str, str | None] = {}
        """What each of those keys held when it was first refused."""
        self._damaged: dict[str, str] = {}
        self._newer: dict[str, str] = {}

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.read(PREFIX + key)
        except OSError:
            self._report("cannot-save")
            return None

    def _put(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.write(PREFIX + key, text)
        except OSError:
            return False
        return True

    def read(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def write(self, key: str, text: str | None) -> bool:
        """None removes the key. False if the change is held in memory, to be tried again."""
        is_newer = key in self._newer and self._stored(key) == self._newer[key]
        has_copy = key not in self._damaged or self._back_up(key)
        if not is_newer and has_copy and self._put(key, text):
            self._damaged.pop(key, None)
            self._settled(key)
            return True
        if key not in self._unsaved:
            self._replaces[key] = self._stored(key)
        self._unsaved[key] = text
        if not is_newer:
            self._report("cannot-save")
        return False

    def _settled(self, key: str) -> None:
        if key in self._unsaved:
            del self._unsaved[key], self._replaces[key]
            if not self._unsaved:
                self._report("saved")

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def retry(self) -> None:
        """Makes the refused writes, but not over what another tab has written since."""
        for key, text in list(self._unsaved.items()):
            if key not in self._unsaved:
                continue
            if self._stored(key) in (None, self._replaces[key]):
                self.write(key, text)
            else:
                self._settled(key)

    def drop_outdated(self, key: str) -> None:
        """Removes the stored text that a refused write was to replace."""
        if key in self._unsaved and key not in self._newer and key not in self._damaged:
            self._put(key, None)

    def add_whole(self, texts: dict[str, str], *, spare: int) -> bool:
        """Adds all of them or none, and only if that leaves room for `spare` characters."""
        added = []
        for key, text in {_SPARE: " " * spare, **texts}.items():
            if self._stored(key) is None:
                if not self._put(key, text):
                    break
                added.append(key)
        else:
            self._put(_SPARE, None)
            return True
        for key in added:
            self._put(key, None)
        return False

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.keys(PREFIX + prefix)
        except OSError:
            stored = []
        keys = {key[len(PREFIX) :] for key in stored}
        keys.update(key for key in self._unsaved if key.startswith(prefix))
        return sorted(key for key in keys if self._unsaved.get(key, "") is not None)

    def load(self, key: str, parse: Callable[[str], T]) -> T | None:
        """The stored value. One that is damaged or newer reads as missing, and stays in place."""
        text = self.read(key)
        if text is None:
            return None
        try:
            return parse(text)
        except InputError as error:
            if error.phrase.key == "refused.newer":
                if key not in self._newer:
                    self._report("kept-newer")
                self._newer[key] = text
            else:
                self._damaged[key] = text
                if self.read(_backup_key(key, text)) is None:
                    self._report("kept-damaged")
                    self._back_up(key)
            return None

    def _back_up(self, key: str) -> bool:
        return self.write(_backup_key(key, self._damaged[key]), self._damaged[key])

    def kept_aside(self) -> list[str]:
        """Every text that could not be read."""
        return [*(self.read(key) or "" for key in self.keys(KEPT)), *self._newer.values()]
