import json
import re

from twelve_chips.app.arrival import page_for
from twelve_chips.features.importer.actions import ImportText
from twelve_chips.features.importer.pasted import check_size, read_import
from twelve_chips.features.importer.render import import_dialog
from twelve_chips.features.puzzles.log import PuzzleLog
from twelve_chips.features.puzzles.log_format import read_log
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.records.address import Address
from twelve_chips.records.history_file import PUZZLES_NOTE, Note, read_backup_match
from twelve_chips.records.link import Link
from twelve_chips.records.validation import InputError
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.services.tasks import Tasks
from twelve_chips.storage.history import Texts, texts_of
from twelve_chips.storage.store import HISTORY
from twelve_chips.ui.actions import AnyAction, OpenFile, ScreenKind
from twelve_chips.ui.nodes import Node
from twelve_chips.work import Work

_MESSAGE_LINES = 4
_INVITATION = r"#join[0-9]{1,4}=[A-Za-z0-9]+"


class Importer(Dialog):
    kind = ScreenKind.IMPORT

    def __init__(self, navigator: Navigator) -> None:
        context = navigator.context
        self.message: Phrase | None = None
        self.progress: float | None = None
        self._context = context
        self._navigator = navigator
        self._tasks = Tasks(context)
        self._is_writing = False
        self._puzzles = PuzzleLog()

    def pause(self) -> None:
        """Checking can be called off. Writing cannot, and tells of its end wherever we are."""
        if self.progress is not None and not self._is_writing:
            self._tasks.cancel()
            self._tell(phrase("import.stopped"))

    def act(self, action: AnyAction) -> bool:
        match action:
            case ImportText() | OpenFile() if self._is_writing:
                pass
            case ImportText(value=text):
                self._open(text)
            case OpenFile(value=file):
                try:
                    check_size(file.size)
                    file.read(self._file_read)
                except InputError as error:
                    self.message = error.phrase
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
            self._open(data)

    def _follow(self, link: Link) -> None:
        navigator = self._navigator
        if page := page_for(link, navigator):
            navigator.show(page)
        else:
            navigator.leave_for(lambda: navigator.slots.play_on(link.record))

    def _go_to(self, address: Address) -> None:
        navigator = self._navigator
        if address.puzzle:
            from twelve_chips.features.puzzles.solving.screen import PuzzlePage

            self.is_done = True
            navigator.show(PuzzlePage.at_address(navigator, address.puzzle))
        elif address.day or address.beat:
            navigator.leave_for(lambda: navigator.slots.take_up(address))
        else:
            navigator.leave_for(
                lambda: navigator.slots.start(address.lineup or navigator.lineup, address.seed)
            )

    def _open(self, source: str | bytes) -> None:
        self.pause()
        self.message = None
        told = self._context.notices
        for kind in [kind for kind in told if kind.startswith("brought")]:
            del told[kind]
        # A record's comment may quote one, and stays a comment.
        is_message = isinstance(source, str) and source.count("\n") < _MESSAGE_LINES
        if is_message and (invitation := re.search(_INVITATION, str(source))):
            from twelve_chips.features.friends.invite.screen import Invite

            # An app on an iPhone's Home Screen is never handed a link, so it is pasted.
            self.is_done = True
            self._navigator.show(Invite(self._navigator, invitation[0]))
            return
        try:
            found, notices = read_import(source)
        except InputError as error:
            self.message = error.phrase
            return
        for notice in notices:
            self._context.notify(notice.key, notice)
        if isinstance(found, Link):
            self.is_done = True
            self._follow(found)
        elif isinstance(found, Address):
            self._go_to(found)
        else:
            self.progress = 0.0
            self._tasks.run(self._check(found), self._checked)

    def _check(self, matches: list[object]) -> Work[Texts | InputError]:
        """Every match is checked before any is added, so a bad file changes nothing."""
        texts: Texts = {}
        self._puzzles = PuzzleLog()
        for number, match in enumerate(matches, 1):
            try:
                if not isinstance(match, Note):
                    texts |= texts_of(read_backup_match(match, number))
                elif match.name == PUZZLES_NOTE:
                    self._puzzles = read_log(json.dumps(match.value))
                else:
                    texts |= texts_of(match)
            except InputError as error:
                return error
            if number / len(matches) >= (self.progress or 0) + 0.01:
                self.progress = number / len(matches)
                self._context.changed()
            yield
        return texts

    def _checked(self, texts: Texts | InputError) -> None:
        if isinstance(texts, InputError):
            self._tell(texts.phrase)
        else:
            self._is_writing, self.progress = True, 1.0
            self._context.history.merge(texts, lambda added: self._merged(texts, added))

    def _merged(self, texts: Texts, added: int | None) -> None:
        if added is None:
            self._tell(phrase("import.full"))
        else:
            PuzzleStore(self._context.store).add(self._puzzles)
            known = sum(key.startswith(HISTORY) for key in texts) - added
            self._tell(phrase("import.merged", n=added, known=known))
            self._navigator.slots.check_daily()

    def _tell(self, message: Phrase) -> None:
        self.message, self.progress, self._is_writing = message, None, False
        self._context.changed()
        if self.is_done:
            self._navigator.tell(message)
