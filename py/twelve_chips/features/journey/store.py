"""The journey in storage. Progress is merged into what is there, so tabs never overwrite."""

import json
from collections.abc import Callable

from twelve_chips.features.journey.migration import earlier_progress
from twelve_chips.features.journey.progress import (
    JourneyProgress,
    merged,
    read_progress,
    write_progress,
)
from twelve_chips.features.journey.table import JourneyTable
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import Save, read_save, write_save

_KEY = "journey"


class JourneyStore:
    def __init__(self, context: Context) -> None:
        self._context, self._store = context, context.store

    @property
    def progress(self) -> JourneyProgress:
        stored = self._store.load(_KEY, read_progress) or JourneyProgress()
        return merged(stored, earlier_progress(self._context))

    def add(self, news: JourneyProgress) -> None:
        self._store.write(_KEY, write_progress(merged(self.progress, news)))

    def export(self) -> object:
        progress = self.progress
        return json.loads(write_progress(progress)) if any(progress) else None

    def check_import(self, exported: object) -> Callable[[], object]:
        news = read_progress(json.dumps(exported))
        return lambda: self.add(news)

    def unfinished(self, table: JourneyTable) -> Save | None:
        """The try that was left at this table."""
        save = self._store.load(f"{_KEY}:{table.name}", read_save)
        if save is None or table.is_over(save.match):
            return None
        setup = save.match.setup
        fits = setup.people and (setup.rules, setup.seats) == (
            table.rules,
            table.seats(setup.seats[0]),
        )
        return save if fits else None

    def keep(self, table: JourneyTable, save: Save) -> None:
        """Stars count from the last move, so leaving before the result is shown loses none."""
        is_over = table.is_over(save.match)
        if is_over and (stars := sum(table.earned(save.match))):
            self.add(JourneyProgress(stars={table.name: stars}))
        self._store.write(f"{_KEY}:{table.name}", None if is_over else write_save(save))
