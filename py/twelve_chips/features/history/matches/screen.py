from collections.abc import Callable

from twelve_chips.engine.record import Participant
from twelve_chips.features.history.matches import render
from twelve_chips.features.history.matches.actions import (
    DeleteAll,
    DeletePast,
    DeleteUnfinished,
    Export,
    ReviewPast,
    ShowTab,
    Tab,
    TurnPage,
)
from twelve_chips.features.history.matches.statistics import Tally, count_in
from twelve_chips.features.history.progress.screen import ProgressTab
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.narration import names_of
from twelve_chips.records.history_file import Entry, Note, read_entry, record_of, write_backups
from twelve_chips.records.validation import InputError
from twelve_chips.screens.confirm.screen import YesNoDialog
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import BackupPart, OfferFiles, ReviewRecord, UnfinishedTable
from twelve_chips.screens.screen import Dialog
from twelve_chips.services.tasks import Tasks
from twelve_chips.storage.history import OWN_SEAT, Texts, replays_among, streak
from twelve_chips.ui.actions import AnyAction, DownloadKept, Resume
from twelve_chips.ui.nodes import Child, Node
from twelve_chips.work import Work

_DRAWN_EVERY = 2000


class HistoryDialog(Dialog):
    kind = "history"

    def __init__(
        self,
        navigator: Navigator,
        parts: dict[str, BackupPart],
        progress_tab: ProgressTab,
        tables: list[UnfinishedTable],
    ) -> None:
        self._tables = {table.name: table for table in tables}
        self.tab: Tab = "matches"
        self.progress_tab = progress_tab
        self._parts = parts
        self.unfinished: list[render.Unfinished] = []
        self.entries: list[Entry] = []
        """The latest first."""
        self.tallies: dict[tuple[str, str], Tally] = {}
        self.streak = 0
        self.page = 0
        self.progress: float | None = 0.0
        self._context = context = navigator.context
        self._navigator = navigator
        self._history = context.history
        self._tasks = Tasks(context)
        self._keys: list[str] = []
        """Of `entries`."""
        self._replays: set[str] = set()
        self._unreadable: list[str] = []
        self._parsed: dict[str, Entry] = {}
        self._notes: list[Note] = []
        """Read beforehand: a browser lets a file be saved only just after a press."""
        self._is_whole = True
        self._has_kept = False
        self._message: Phrase | None = None
        self._revision: int | None = None
        """Of the history that is shown or being read."""
        navigator.slots.file_finished()

    def resume(self) -> None:
        if self.tab == "matches":
            self.progress_tab.pause()
            if self._revision != self._history.revision:
                self._read()
        else:
            # The reports that it files change the history's revision, but none of its matches.
            if self._revision is None:
                self._read()
            self.progress_tab.resume()

    def _read(self) -> None:
        self._tasks.cancel()
        self._revision, self.progress = self._history.revision, 0.0
        self._list_unfinished()
        found: list[tuple[Texts, bool]] = []
        count = self._tasks.unless_cancelled(
            lambda: self._tasks.run(self._count(*found[0]), self._counted)
        )

        def read(texts: Texts, is_whole: bool) -> None:
            found.append((texts, is_whole))
            count()

        self._history.notes("", self._keep_notes)
        self._history.matches(read)

    def _keep_notes(self, notes: dict[str, object]) -> None:
        others = {name: note for name, part in self._parts.items() if (note := part.export())}
        self._notes = list(map(Note._make, (notes | others).items()))

    def pause(self) -> None:
        self.progress_tab.is_done = self.is_done
        self.progress_tab.pause()
        self._tasks.cancel()
        if self.progress is not None:
            self._revision = None

    def show_message(self, message: Phrase) -> bool:
        self._message = message
        return True

    def _list_unfinished(self) -> None:
        self.unfinished = [render.Unfinished(*table[:5]) for table in self._tables.values()]
        self.unfinished += [
            render.Unfinished(slot, save.started, match.setup, match.round_number, match.tokens)
            for slot, save in self._navigator.slots.unfinished()
            for match in [save.match]
        ]

    def _count(self, texts: Texts, is_whole: bool) -> Work[None]:
        """The latest matches are on show while the rest are still being counted."""
        self.entries, self._keys, self.tallies, self._unreadable = [], [], {}, []
        self._is_whole, self._replays = is_whole, replays_among(texts)
        for count, key in enumerate(sorted(texts, reverse=True)):
            try:
                entry = self._parsed[key] = self._parsed.get(key) or read_entry(texts[key])
            except InputError:
                self._unreadable.append(texts[key])
                continue
            self.entries.append(entry)
            self._keys.append(key)
            count_in(self.tallies, entry, is_replay=key in self._replays)
            if count % _DRAWN_EVERY == render.PAGE_SIZE:
                self.progress = count / len(texts)
                self._context.changed()
            yield

    def _counted(self, _: None) -> None:
        days = {entry.setup.daily for entry in self.entries}
        self.streak = streak(days, self._context.today)
        self.progress = None
        self._has_kept = bool(self._unreadable or self._context.store.kept_aside())
        self._turn_to(self.page)

    def _turn_to(self, page: int) -> None:
        self.page = max(0, min(page, (len(self.entries) - 1) // render.PAGE_SIZE))

    def act(self, action: AnyAction) -> bool:
        match action:
            case ShowTab(value=tab):
                if tab != self.tab:
                    self.tab = tab
                    self.progress_tab.forget()
            case Resume(value=name) if name in self._tables:
                self._navigator.send(self._tables[name].resume)
            case TurnPage():
                self._turn_to(action.value)
            case ReviewPast():
                self._review(self.entries[action.value], self._keys[action.value])
            case DeletePast(value=index):
                entry, key = self.entries[index], self._keys[index]
                self._ask(_about(entry.setup.seats, entry.started), lambda: self._delete(key))
            case DeleteUnfinished(value=slot):
                (match,) = (each for each in self.unfinished if each.slot == slot)
                self._ask(_about(match.setup.seats, match.started), lambda: self._drop(slot))
            case DeleteAll() if self.progress is None:
                count = len(self.entries) + len(self._unreadable)
                self._ask(phrase("delete.all-text", n=count), lambda: self._delete(None))
            case Export() if self.progress is None:
                self._export()
            case DownloadKept():
                self._context.download_kept(self._unreadable)
            case _:
                return self.progress_tab.act(action)
        return True

    def _ask(self, text: Phrase, delete: Callable[[], None]) -> None:
        self._navigator.show(YesNoDialog(phrase("delete.title"), text, phrase("delete"), delete))

    def _drop(self, slot: str) -> None:
        if slot in self._tables:
            self._tables.pop(slot).delete()
        else:
            self._navigator.slots.drop(slot)
        self._list_unfinished()

    def _delete(self, key: str | None) -> None:
        def deleted(worked: bool) -> None:
            self._message = None if worked else phrase("delete.failed")
            self._context.changed()

        self._navigator.slots.forget_finished(key)
        self._history.delete(key, deleted)

    def _export(self) -> None:
        refused = []
        for number, text in enumerate(write_backups(self.entries, self._notes), 1):
            part = f"-{number}" if number > 1 else ""
            name = f"twelve-chips-history-{self._context.today}{part}.json"
            if not self._context.platform.download(name, text):
                refused.append(text)
        if refused:
            self._message = phrase("notice.no-download")
            self._navigator.send(OfferFiles(refused))

    def _review(self, entry: Entry, key: str) -> None:
        try:
            record = record_of(entry)
        except InputError as error:
            self._message = error.phrase
            return
        own = next((note.value for note in self._notes if note.name == key + OWN_SEAT), None)
        seat = int(own) if isinstance(own, int) and own in record.people else None
        self._navigator.send(ReviewRecord(record, is_own=True, seat=seat, history_key=key))

    def draw(self, words: Words) -> Node:
        first = self.page * render.PAGE_SIZE
        places = range(first, min(first + render.PAGE_SIZE, len(self.entries)))
        listing = render.HistoryListing(
            unfinished=self.unfinished,
            rows=[
                render.MatchRow(at, self.entries[at], self._keys[at] in self._replays)
                for at in places
            ],
            total=len(self.entries),
            unreadable=len(self._unreadable),
            tallies=self.tallies,
            streak=self.streak,
            page=self.page,
            has_kept=self._has_kept,
            is_whole=self._is_whole,
            expires=self._context.platform.storage_expires,
            is_embedded=self._context.platform.embedded,
            message=self._message,
            progress=self.progress,
        )
        if self.tab == "matches":
            content: Child = render.matches(listing, words)
        else:
            content = render.statistics(listing, words), self.progress_tab.draw(words)
        return render.history_dialog(self.tab, content, words)


def _about(seats: tuple[Participant, ...], started: str) -> Phrase:
    return phrase("delete.text", names=names_of(seats), time=render.moment(started))
