from twelve_chips.formats.backup import Entry, write_backup
from twelve_chips.formats.link import read_code
from twelve_chips.formats.reading import Refusal
from twelve_chips.i18n import Words
from twelve_chips.play.tasks import Tasks
from twelve_chips.screens.history import tree
from twelve_chips.screens.history.actions import Export, ReviewPast, TurnPage
from twelve_chips.screens.history.tally import Tally, count_in
from twelve_chips.screens.screen import Dialog
from twelve_chips.screens.visit import Visit
from twelve_chips.storage.history import History
from twelve_chips.ui.actions import AnyAction, ScreenKind
from twelve_chips.ui.nodes import Node
from twelve_chips.work import Work


class HistoryDialog(Dialog):
    kind = ScreenKind.HISTORY

    def __init__(self, visit: Visit) -> None:
        context = visit.context
        self.unfinished = [
            tree.Unfinished(slot, save.started, match.heading, match.round_number, match.tokens)
            for slot, save in visit.matches.unfinished()
            for match in [save.match]
        ]
        self.entries: list[Entry] = []
        self.tallies: dict[tuple[str, str], Tally] = {}
        self.streak = 0
        self.page = 0
        self.has_kept = False
        self.progress: float | None = 0.0
        self._context = context
        self._visit = visit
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

    def act(self, action: AnyAction) -> bool:
        match action:
            case TurnPage():
                self.page = max(0, min(action.value, (len(self.entries) - 1) // tree.PAGE_SIZE))
            case ReviewPast():
                self._review(self.entries[action.value])
            case Export() if self.progress is None:
                name = f"twelve-chips-history-{self._context.platform.now()[:10]}.json"
                self._context.platform.download(name, write_backup(self.entries))
            case _:
                return False
        return True

    def _review(self, entry: Entry) -> None:
        from twelve_chips.screens.review.screen import Review

        try:
            self._visit.show(Review(self._visit, read_code(entry.code)))
        except Refusal as refusal:
            self._context.notify("bad-link", refusal.phrase)

    def draw(self, words: Words) -> Node:
        ledger = tree.Ledger(
            self.unfinished,
            self.entries,
            self.tallies,
            self.streak,
            self.page,
            self.has_kept,
            self.progress,
        )
        return tree.history_dialog(ledger, words)
