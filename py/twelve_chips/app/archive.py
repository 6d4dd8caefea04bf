"""The history screen, and the screen that opens what a player brings."""

from collections.abc import Callable

from twelve_chips.app.context import Context
from twelve_chips.app.formats.backup import Entry, read_backup_match, write_backup
from twelve_chips.app.formats.checks import Refusal
from twelve_chips.app.formats.link import Link, read_code
from twelve_chips.app.formats.pasted import check_size, decode_file, read_pasted
from twelve_chips.app.game import Game
from twelve_chips.app.history import History, Tally, count_in
from twelve_chips.app.screens import Screen
from twelve_chips.app.tasks import Tasks
from twelve_chips.engine.record import Record
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.work import Work

PAGE_SIZE = 20


class Archive(Screen):
    def __init__(
        self,
        context: Context,
        unfinished: list[tuple[str, Game]],
        review: Callable[[Record], object],
    ) -> None:
        super().__init__("history")
        self.unfinished = unfinished
        self.entries: list[Entry] = []
        self.tallies: dict[tuple[str, str], Tally] = {}
        self.streak = 0
        self.page = 0
        self.has_kept = False
        self.progress: float | None = 0.0
        self._context = context
        self._review = review
        self._history = History(context.store)
        self._tasks = Tasks(context)
        self._is_running = False
        self._keys_read: list[str] | None = None

    def resume(self) -> None:
        if not self._is_running:
            self._is_running = True
            self._tasks.run(self._read(), self._finished)

    def pause(self) -> None:
        self._is_running = False
        self._tasks.cancel()

    def _read(self) -> Work[None]:
        keys = self._history.keys()
        if keys == self._keys_read:
            return
        self.entries, self.tallies, self._keys_read = [], {}, None
        self.streak = self._history.streak(self._context.platform.now()[:10])
        for count, key in enumerate(keys):
            if entry := self._history.entry(key):
                self.entries.append(entry)
                count_in(self.tallies, entry)
            if count % 200 == 0:
                self.progress = count / len(keys)
                self._context.changed()
            yield
        self._keys_read = keys

    def _finished(self, _: None) -> None:
        self.progress = None
        self.has_kept = bool(self._context.store.kept_aside())

    def act(self, action: str, value: str) -> bool:
        if action == "page":
            self.page = max(0, min(int(value), (len(self.entries) - 1) // PAGE_SIZE))
        elif action == "review-past":
            try:
                self._review(read_code(self.entries[int(value)].code))
            except Refusal as refusal:
                self._context.notify("bad-link", refusal.phrase)
        elif action == "export" and self.progress is None:
            name = f"twelve-chips-history-{self._context.platform.now()[:10]}.json"
            self._context.platform.download(name, write_backup(self.entries))
        else:
            return False
        return True


class Importer(Screen):
    def __init__(self, context: Context, follow: Callable[[Link], None]) -> None:
        super().__init__("import")
        self.message: Phrase | None = None
        self.progress: float | None = None
        self._context = context
        self._follow = follow
        self._tasks = Tasks(context)

    def pause(self) -> None:
        self._tasks.cancel()
        self.progress = None

    def act(self, action: str, value: str) -> bool:
        if action == "import-text":
            self._open(lambda: value)
        return action == "import-text"

    def accepts(self, size: int) -> bool:
        """Asked before a file is read."""
        try:
            check_size(size)
        except Refusal as refusal:
            self.message = refusal.phrase
            return False
        return True

    def open_file(self, data: bytes | None) -> None:
        if data is None:
            self.message = phrase("import.unreadable")
        else:
            self._open(lambda: decode_file(data))

    def _open(self, text: Callable[[], str]) -> None:
        self.pause()
        self.message = None
        try:
            found = read_pasted(text())
        except Refusal as refusal:
            self.message = refusal.phrase
            return
        if isinstance(found, Link):
            self.is_done = True
            self._follow(found)
        else:
            self.progress = 0.0
            self._tasks.run(self._merge(found), self._merged)

    def _merge(self, matches: list[object]) -> Work[Phrase]:
        """Checks every match before it adds any, so a bad file changes nothing."""
        history, entries = History(self._context.store), []
        for number, match in enumerate(matches, 1):
            try:
                entries.append(read_backup_match(match, number))
            except Refusal as refusal:
                return refusal.phrase
            if number % 10 == 0:
                self.progress = number / len(matches)
                self._context.changed()
            yield
        added = unsaved = 0
        for entry in entries:
            if not history.has(entry):
                added += 1
                unsaved += not history.add(entry)
            yield
        if unsaved:
            return phrase("import.full", n=unsaved)
        return phrase("import.merged", n=added, known=len(entries) - added)

    def _merged(self, message: Phrase) -> None:
        self.message, self.progress = message, None
