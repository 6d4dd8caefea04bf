from collections.abc import Callable

from twelve_chips.formats.backup import read_backup_match
from twelve_chips.formats.link import Link
from twelve_chips.formats.pasted import check_size, decode_file, read_pasted
from twelve_chips.formats.reading import Refusal
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.play.tasks import Tasks
from twelve_chips.screens.importer.actions import ImportText
from twelve_chips.screens.importer.tree import import_dialog
from twelve_chips.screens.screen import Dialog
from twelve_chips.screens.visit import Visit
from twelve_chips.storage.history import History
from twelve_chips.ui.actions import AnyAction, OpenFile, ScreenKind
from twelve_chips.ui.nodes import Node
from twelve_chips.work import Work


class Importer(Dialog):
    kind = ScreenKind.IMPORT

    def __init__(self, visit: Visit) -> None:
        context = visit.context
        self.message: Phrase | None = None
        self.progress: float | None = None
        self._context = context
        self._visit = visit
        self._tasks = Tasks(context)

    def pause(self) -> None:
        self._tasks.cancel()
        self.progress = None

    def act(self, action: AnyAction) -> bool:
        match action:
            case ImportText(value=text):
                self._open(lambda: text)
            case OpenFile(value=file):
                try:
                    check_size(file.size)
                    file.read(self._file_read)
                except Refusal as refusal:
                    self.message = refusal.phrase
            case _:
                return False
        return True

    def draw(self, words: Words) -> Node:
        return import_dialog(self.message, self.progress, words)

    def _file_read(self, data: bytes | None) -> None:
        self._context.changed()
        if data is None:
            self.message = phrase("import.unreadable")
        elif not self.is_done:
            self._open(lambda: decode_file(data))

    def _follow(self, link: Link) -> None:
        visit = self._visit
        if link.is_position:
            visit.move_on(lambda: visit.matches.play_on(link.record))
        else:
            from twelve_chips.screens.review.screen import Review

            visit.show(Review(visit, link.record, is_own=False))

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
