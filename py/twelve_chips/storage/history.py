"""Finished matches, and notes that go with them. They live in the database.

Whatever is added first goes into the store, which takes it at once, and leaves the store only when
the database has it. So a move that is cut off loses nothing, and without a database it all stays in
the store. A history that an earlier release left in the store moves in the same way.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date

from twelve_chips.platform import Platform
from twelve_chips.records.history_file import (
    Entry,
    Note,
    read_entry,
    read_note,
    write_entry,
    write_note,
)
from twelve_chips.records.validation import InputError, is_date
from twelve_chips.storage.store import HISTORY, NOTES, Store, fingerprint

OWN_SEAT = "/seat"
"""After a match's key, names the note of which seat was this player's at a table with friends."""
_DAYS = "day:"
"""An empty text for each daily deal played out, so that the streak reads no match."""
_OUR_VERSION = '{"version":1,'
_MOVED_AT_ONCE = 200
_ROOM_FOR_SAVES = 200_000

Texts = dict[str, str]


def key_of(entry: Entry) -> str:
    return f"{HISTORY}{entry.started}/{fingerprint(entry.code)}/{entry.setup.daily}"


def texts_of(item: Entry | Note) -> Texts:
    if isinstance(item, Note):
        return {NOTES + item.name: write_note(item.value)}
    return {key_of(item): write_entry(item)}


def _is_damaged(key: str, text: str) -> bool:
    try:
        (read_note if key.startswith(NOTES) else read_entry)(text)
    except InputError as error:
        return error.phrase.key != "refused.newer"
    return False


def _day_of(key: str) -> str:
    return key.rpartition("/")[2] if key.startswith(HISTORY) else ""


def _day_key(key: str) -> str:
    return f"{_DAYS}{_day_of(key)}/{key}"


def _with_days(texts: Texts) -> Texts:
    return texts | {_day_key(key): "" for key in texts if key[-1] != "/" and _day_of(key)}


def streak(days: Iterable[str], today: str) -> int:
    """Days in a row with the deal of the day played out; today's may be still to come."""
    played = {date.fromisoformat(day).toordinal() for day in days if is_date(day)}
    last = date.fromisoformat(today).toordinal()
    last -= last not in played
    length = 0
    while last - length in played:
        length += 1
    return length


class History:
    def __init__(self, platform: Platform, store: Store) -> None:
        self.revision = 0
        """Grows with each change that this page makes."""
        self._platform = platform
        self._database = platform.database
        self._store = store
        self._when_safe: dict[str, list[Callable[[], None]]] = {}
        self._after_move: list[Callable[[], None]] = []
        """Whoever waits for the move that is under way."""
        self._after_next_move: list[Callable[[], None]] = []

    def add(self, entry: Entry, safe: Callable[[], None] = lambda: None) -> None:
        """`safe` is called once the match would outlive the page. Adding it again does no harm."""
        self._put(key_of(entry), write_entry(entry), safe)

    def add_note(self, name: str, value: object) -> None:
        """A name that starts with a match's key is deleted with that match. ASCII only."""
        self._put(NOTES + name, write_note(value), lambda: None)

    def _put(self, key: str, text: str, safe: Callable[[], None]) -> None:
        self.revision += 1
        if self._store.write(key, text):
            safe()
        else:
            self._when_safe.setdefault(key, []).append(safe)
        self._platform.later(0, self._platform.ask_to_persist)
        self._platform.later(0, self.move)

    def move(self, done: Callable[[], None] = lambda: None) -> None:
        """From the store to the database, as far as the database lets it."""
        self._after_next_move.append(done)
        self._begin_move()

    def _begin_move(self) -> None:
        if self._after_next_move and not self._after_move:
            self._after_move, self._after_next_move = self._after_next_move, []
            self._move(self._store.keys(HISTORY) + self._store.keys(NOTES))

    def _move(self, keys: list[str]) -> None:
        batch: Texts = {}
        while keys and len(batch) < _MOVED_AT_ONCE:
            # What a newer version left here is for that version to move.
            if (text := self._store.read(key := keys.pop()) or "").startswith(_OUR_VERSION):
                batch[key] = text

        def written(worked: bool) -> None:
            for key, text in batch.items() if worked else ():
                if self._store.read(key) == text:
                    self._store.write(key, None)
                for safe in self._when_safe.pop(key, ()):
                    safe()
            if worked:
                self._store.retry()
                self._move(keys)
            else:
                waiting, self._after_move = self._after_move, []
                for done in waiting:
                    done()
                self._begin_move()

        if batch:
            self._database.write(_with_days(batch), written)
        else:
            written(worked=False)

    def _read(self, prefix: str, done: Callable[[Texts, bool], None]) -> None:
        def moved() -> None:
            # The store first: what another tab moves meanwhile is then in one or the other.
            here = {key: self._store.read(key) or "" for key in self._store.keys(prefix)}
            self._database.read(prefix, lambda there: done((there or {}) | here, there is not None))

        self.move(moved)

    def matches(self, done: Callable[[Texts, bool], None]) -> None:
        """Gives each match's text by its key, and whether the database could be read."""
        self._read(HISTORY, done)

    def begun_in(self, month: str, done: Callable[[Texts], None]) -> None:
        self._read(HISTORY + month, lambda texts, _: done(texts))

    def notes(self, prefix: str, done: Callable[[dict[str, object]], None]) -> None:
        """Gives the value of each note whose name starts so."""

        def read(texts: Texts, _is_whole: bool) -> None:
            values = {}
            for key, text in texts.items():
                with suppress(InputError):
                    values[key.removeprefix(NOTES)] = read_note(text)
            done(values)

        self._read(NOTES + prefix, read)

    def days(self, done: Callable[[set[str]], None]) -> None:
        """Gives the dates whose deal has been played out."""
        here = {_day_of(key) for key in self._store.keys(HISTORY)} - {""}
        self._database.read(
            _DAYS,
            lambda there: done(here | {key[len(_DAYS) :].partition("/")[0] for key in there or ()}),
        )

    def merge(
        self,
        texts: Texts,
        done: Callable[[int | None], None],
        progress: Callable[[float], None] | None = None,
    ) -> None:
        """Adds all that are missing or none, and never takes the room that saves need.

        Gives the number of matches added, or None if there was no room.
        """

        def write(known: Texts) -> None:
            new = {
                key: text
                for key, text in texts.items()
                if key not in known or (known[key] != text and _is_damaged(key, known[key]))
            }

            def written(worked: bool) -> None:
                self.revision += 1
                worked = worked or not new or self._store.add_whole(new, spare=_ROOM_FOR_SAVES)
                done(sum(key.startswith(HISTORY) for key in new) if worked else None)

            self._database.write(_with_days(new), written, progress)

        self._platform.ask_to_persist()
        self.matches(lambda old, _: self._read(NOTES, lambda notes, _: write(old | notes)))

    def delete(self, key: str | None, done: Callable[[bool], None]) -> None:
        """The match with this key, or all of them, with their notes."""
        prefixes = [key, _day_key(key), NOTES + key] if key else [HISTORY, _DAYS, NOTES + HISTORY]
        here = [each for prefix in prefixes for each in self._store.keys(prefix)]
        for each in here:
            self._store.write(each, None)

        def removed(worked: bool) -> None:
            self.revision += 1
            self._store.retry()
            done(worked or bool(here))

        self._database.remove(prefixes, removed)


def replays_among(keys: Iterable[str]) -> set[str]:
    """A day's deal may come from several devices; all but the first begun are replays."""
    dailies = sorted(key for key in keys if not key.endswith("/"))
    firsts = {key.rpartition("/")[2]: key for key in reversed(dailies)}
    return set(dailies) - set(firsts.values())
