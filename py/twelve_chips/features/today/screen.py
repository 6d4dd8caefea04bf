from functools import partial

from twelve_chips.features.today import render
from twelve_chips.features.today.actions import StartToday
from twelve_chips.i18n import Words
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import TodayPart, TodayStatus
from twelve_chips.screens.screen import Dialog
from twelve_chips.storage.history import streak
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node


class TodayDialog(Dialog):
    kind = "today"

    def __init__(self, navigator: Navigator, parts: list[TodayPart]) -> None:
        self._navigator, self._context = navigator, navigator.context
        self._parts = {part.name: part for part in parts}
        self._statuses: dict[str, TodayStatus] = {}
        self._day_read = ""

    @property
    def bookmark(self) -> str:
        return "open"

    def resume(self) -> None:
        if self._day_read != self._context.today:
            self._day_read = self._context.today
            for name, part in self._parts.items():
                part.read(partial(self._take_status, name))

    def pause(self) -> None:
        self._day_read = ""

    def _take_status(self, name: str, status: TodayStatus) -> None:
        self._statuses[name] = status
        self._context.changed()

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, StartToday):
            self._navigator.send(self._parts[action.value].start)
        return isinstance(action, StartToday)

    def draw(self, words: Words) -> Node:
        today, statuses = self._context.today, self._statuses
        days = {day for status in statuses.values() for day in status.days}
        rows = [
            render.TodayRow(
                name,
                words.of(part.title),
                part.draw(words),
                words.of(statuses[name].text) if name in statuses else "",
                is_done=name in statuses and today in statuses[name].days,
            )
            for name, part in self._parts.items()
        ]
        length = streak(days, today) if len(statuses) == len(rows) else None
        return render.today_dialog(rows, days, today, length, words)
