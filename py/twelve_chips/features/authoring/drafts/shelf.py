"""All the drafts in storage. Each has a key of its own, so writing one never touches another."""

import json
from collections.abc import Callable
from functools import lru_cache

from twelve_chips.engine.match import fresh_seed
from twelve_chips.features.authoring.drafts.draft import Draft, Shelved
from twelve_chips.features.authoring.drafts.draft_format import read_draft, write_draft
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.records.notes import NO_NOTES
from twelve_chips.records.validation import InputError
from twelve_chips.services.context import Context

_DRAFT = "draft"
"""The first release's one draft has this very key."""
_DELETED = "deleted-draft:"
_DELETED_KEPT = 10
_read = lru_cache(maxsize=512)(read_draft)


class Shelf:
    def __init__(self, context: Context) -> None:
        self._store, self._platform = context.store, context.platform

    def new_key(self) -> str:
        return f"{_DRAFT}:{fresh_seed() % 16**12:012x}"

    def is_key(self, text: str) -> bool:
        return text.partition(":")[0] == _DRAFT

    def load(self, key: str) -> Shelved | None:
        found = self._store.load(key, _read)
        return Shelved(key, *found) if found else None

    def drafts(self) -> list[Shelved]:
        """The latest first, after one from the first release."""
        found = filter(None, map(self.load, self._store.keys(_DRAFT)))
        return sorted(found, key=lambda each: (not each.changed, each.changed), reverse=True)

    def keep(self, key: str, draft: Draft, changed: str = "") -> bool:
        """False if storage refused it for now."""
        self._platform.ask_to_persist()
        return self._store.write(key, write_draft(draft, changed or self._platform.now()))

    def key_for(self, brought: Draft) -> str:
        """Of the draft that has this record and, if it comes with notes, those; or of a new one."""
        for key, draft, _ in self.drafts():
            if draft.record == brought.record and brought.notes in (NO_NOTES, draft.notes):
                return key
        self.keep(key := self.new_key(), brought)
        return key

    def _move(self, key: str, to: str) -> None:
        if (text := self._store.read(key)) is not None:
            self._store.write(to, text)
            self._store.write(key, None)

    def delete(self, key: str) -> None:
        earlier = self._store.keys(_DELETED)
        last = earlier[-1].removeprefix(_DELETED) if earlier else ""
        self._move(key, f"{_DELETED}{int(last) + 1 if last.isdecimal() else 0:09}")
        for oldest in earlier[: 1 - _DELETED_KEPT]:
            self._store.write(oldest, None)

    def last_deleted(self) -> Shelved | None:
        return next(filter(None, map(self.load, reversed(self._store.keys(_DELETED)))), None)

    def bring_back(self, key: str) -> None:
        self._move(key, self.new_key())

    def export(self) -> object:
        return [json.loads(write_draft(*each[1:])) for each in self.drafts()] or None

    def check_import(self, exported: object) -> Callable[[], Phrase]:
        """A draft that differs in any way from all those here is added beside them."""
        if not isinstance(exported, list):
            raise InputError("damaged")
        brought = [read_draft(json.dumps(each)) for each in exported]

        def merge() -> Phrase:
            here, added, is_saved = [each.draft for each in self.drafts()], 0, True
            for draft, changed in brought:
                if draft not in here:
                    is_saved &= self.keep(self.new_key(), draft, changed)
                    added += 1
            return phrase("drafts.imported" if is_saved else "drafts.no-room", count=added)

        return merge
