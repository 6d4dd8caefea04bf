"""The puzzle log in storage. A change is merged into what is there, so tabs never overwrite."""

import json
from collections.abc import Callable

from twelve_chips.engine.view import View
from twelve_chips.features.puzzles.book import write_position
from twelve_chips.features.puzzles.log import Missed, PuzzleLog, Summary, merged, summary_of
from twelve_chips.features.puzzles.log_format import read_log, write_log
from twelve_chips.storage.store import Store

_KEY = "puzzles"


class PuzzleStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._text: str | None = None
        self._log = PuzzleLog()

    @property
    def log(self) -> PuzzleLog:
        if (text := self._store.read(_KEY)) != self._text:
            self._text, self._log = text, self._store.load(_KEY, read_log) or PuzzleLog()
        return self._log

    @property
    def summary(self) -> Summary:
        return summary_of(self.log)

    def add(self, news: PuzzleLog) -> bool:
        """False if storage refused it."""
        log = merged(self.log, news)
        if log == self._log:
            return self._store.is_saved(_KEY)
        is_saved = self._store.write(_KEY, text := write_log(log))
        self._text, self._log = text, log
        return is_saved

    def export(self) -> object:
        return None if self.log == PuzzleLog() else json.loads(write_log(self.log))

    def check_import(self, exported: object) -> Callable[[], object]:
        news = read_log(json.dumps(exported))
        return lambda: self.add(news)

    def keep_missed_win(self, view: View, played: int, now: str) -> None:
        """Makes a puzzle of a position that had a sure win. Keeping it again changes nothing."""
        if (position := write_position(view)) not in self.log.missed:
            self.add(PuzzleLog(missed={position: Missed(now, played)}))
