from collections.abc import Callable

from twelve_chips.features.importer.actions import AddToHistory, ChangeText, ImportText, OpenRead
from twelve_chips.features.importer.past_match import read_backup_match
from twelve_chips.features.importer.pasted import HEAD_BYTES, check_head, check_size, read_import
from twelve_chips.features.importer.render import CHECKED, import_dialog
from twelve_chips.features.importer.summary import ReadRecord
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.events import SavesChanged
from twelve_chips.records.address import Address
from twelve_chips.records.history_file import Note
from twelve_chips.records.link import Link
from twelve_chips.records.validation import InputError
from twelve_chips.screens.confirm.screen import ask_first
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import (
    BackupPart,
    JoinTable,
    OpenLink,
    OpenPuzzle,
    StartChallenge,
    StartDay,
)
from twelve_chips.screens.screen import Dialog
from twelve_chips.services.tasks import Tasks
from twelve_chips.storage.history import Texts, texts_of
from twelve_chips.storage.store import HISTORY
from twelve_chips.ui.actions import AnyAction, File, OpenFile
from twelve_chips.ui.nodes import Node
from twelve_chips.work import Work

_PROGRESS_STEP = 0.02


class Importer(Dialog):
    kind = "import"
    holds_input = True

    def __init__(self, navigator: Navigator, parts: dict[str, BackupPart]) -> None:
        self._parts = parts
        context = navigator.context
        self.message: Phrase | None = None
        self.progress: float | None = None
        self._context = context
        self._navigator = navigator
        self._tasks = Tasks(context)
        self._is_writing = False
        self._read: ReadRecord | None = None
        self._text = ""
        """As it was pasted, for when the player comes back to mend it."""
        self._merges: list[Callable[[], object]] = []

    def pause(self) -> None:
        """Checking can be called off. Writing cannot, and reports its end on whatever is open."""
        if self.progress is not None and not self._is_writing:
            self._tasks.cancel()
            self._finish_with(phrase("import.stopped"))

    def act(self, action: AnyAction) -> bool:
        match action:
            case ImportText() | OpenFile() if self._is_writing:
                pass
            case ImportText(value=text):
                self._text = text
                self._open(text)
            case OpenFile(value=file):
                try:
                    check_size(file.size)
                    file.read(HEAD_BYTES, lambda head: self._file_read(file, head))
                except InputError as error:
                    self.message = error.phrase
            case OpenRead() if self._read:
                self._hand_over(OpenLink(self._read.link))
            case AddToHistory() if self._read:
                self._read.add_to_history(lambda: self._navigator.publish(SavesChanged()))
            case ChangeText():
                self._read = None
            case _:
                return False
        return True

    def draw(self, words: Words) -> Node:
        if self._read:
            return self._read.draw(words)
        return import_dialog(self.message, self.progress, self._text, words)

    def _file_read(self, file: File, data: bytes | None, *, is_head: bool = True) -> None:
        """Its first bytes come first, so that a large file of another kind is never read."""
        self._context.changed()
        if data is None:
            self.message = phrase("import.unreadable")
        elif is_head and file.size > HEAD_BYTES:
            try:
                check_head(data, file.size)
                file.read(file.size, lambda whole: self._file_read(file, whole, is_head=False))
            except InputError as error:
                self.message = error.phrase
        elif not self.is_done:
            self._open(data)

    def show_message(self, message: Phrase) -> bool:
        self.message, self._read = message, None
        return True

    def _hand_over(self, message: object) -> None:
        """The text stays in its box until the feature that opens it has been fetched."""
        self._navigator.send(message, lambda: setattr(self, "is_done", True))

    def _go_to(self, address: Address) -> None:
        navigator = self._navigator
        if address.puzzle:
            self._hand_over(OpenPuzzle(address.puzzle))
        elif address.beat:
            self._hand_over(StartChallenge(address.beat))
        elif address.day:
            self._hand_over(StartDay(address.day))
        elif address.is_online:
            self._hand_over(JoinTable("", lineup=address.lineup, relays=address.relays))
        else:
            lineup = address.lineup or navigator.lineup
            ask_first(navigator, lambda: navigator.slots.start(lineup, address.seed))

    def _open(self, source: str | bytes) -> None:
        self.pause()
        self.message = None
        told = self._context.notices
        for kind in [kind for kind in told if kind.startswith("brought")]:
            del told[kind]
        try:
            found, notices, left_out = imported = read_import(source)
        except InputError as error:
            self.message = error.phrase
            return
        if isinstance(found, Link) and left_out is not None:
            self._read = ReadRecord(self._context, found, imported)
            return
        for notice in notices:
            self._context.notify(notice.key, notice)
        if isinstance(found, Link):
            self._hand_over(OpenLink(found))
        elif isinstance(found, str):
            # An app on an iPhone's Home Screen is never handed a link, so it is pasted.
            self._hand_over(JoinTable(found))
        elif isinstance(found, Address):
            self._go_to(found)
        else:
            self.progress = 0.0
            self._tasks.run(self._check(found), self._checked)

    def _check(self, matches: list[object]) -> Work[Texts | InputError]:
        """Every match is checked before any is added, so a bad file changes nothing."""
        texts: Texts = {}
        self._merges = []
        for number, match in enumerate(matches, 1):
            try:
                if not isinstance(match, Note):
                    texts |= texts_of(read_backup_match(match, number))
                elif part := self._parts.get(match.name):
                    self._merges.append(part.check(match.value))
                else:
                    texts |= texts_of(match)
            except InputError as error:
                return error
            self._advance(CHECKED * number / len(matches))
            yield
        return texts

    def _advance(self, share: float) -> None:
        if share >= (self.progress or 0) + _PROGRESS_STEP:
            self.progress = share
            self._context.changed()

    def _checked(self, texts: Texts | InputError) -> None:
        if isinstance(texts, InputError):
            self._finish_with(texts.phrase)
        else:
            self._is_writing, self.progress = True, CHECKED
            self._context.history.merge(
                texts,
                lambda added: self._merged(texts, added),
                lambda share: self._advance(CHECKED + (1 - CHECKED) * share),
            )

    def _merged(self, texts: Texts, added: int | None) -> None:
        if added is None:
            self._finish_with(phrase("import.full"))
        else:
            news = [merge() for merge in self._merges]
            known = sum(key.startswith(HISTORY) for key in texts) - added
            said = phrase("import.merged", n=added, known=known)
            for more in news:
                if isinstance(more, Phrase):
                    said = phrase("sentences", first=said, second=more)
            self._finish_with(said)
            self._navigator.publish(SavesChanged())

    def _finish_with(self, message: Phrase) -> None:
        self.message, self.progress, self._is_writing = message, None, False
        self._context.changed()
        if self.is_done:
            self._navigator.notify(message)
