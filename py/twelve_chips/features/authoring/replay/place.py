"""Where a reader is in a link, kept for this tab.

A bookmark would not do: when a post is reloaded, its frame starts as if it were new.
"""

from twelve_chips.platform import Platform
from twelve_chips.records.link import Link, write_fragment
from twelve_chips.records.validation import compact_json, versioned_json
from twelve_chips.storage.store import Store, fingerprint

VERSION = 1


class KeptPlace:
    def __init__(self, platform: Platform, link: Link) -> None:
        self._store = Store(platform.tab_storage, lambda _: None)
        self._key = f"embed[{platform.scope}]:place" if platform.scope else "place"
        self._link = fingerprint(write_fragment(link))
        self._is_wanted = platform.is_reload or platform.embedded
        self._kept: tuple[int, int | None] | None = None

    def left(self) -> tuple[int, object] | None:
        """The step, and the answer given there."""
        data = self._store.load(self._key, lambda text: versioned_json(text, VERSION)) or {}
        fits = self._is_wanted and data.get("link") == self._link and type(data.get("step")) is int
        return (data["step"], data.get("answer")) if fits else None

    def keep(self, step: int, answer: int | None) -> None:
        if (step, answer) != self._kept:
            self._kept = step, answer
            data = {"version": VERSION, "link": self._link, "step": step, "answer": answer}
            self._store.write(self._key, compact_json(data))
