"""The screens that open over the table, one on another. Back closes the top one."""

from collections.abc import Callable

from twelve_chips.app.table import Table
from twelve_chips.engine.record import Record

PAGES = ("lineup", "review", "table")
"""These take the whole page; the rest are dialogs."""


class Screen:
    is_done = False
    is_landing = False
    """The address opened it, so the browser's Back leads to where the reader came from."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def act(self, action: str, value: str) -> bool:
        """False if the action is not this screen's."""
        return False

    def resume(self) -> None:
        """The screen is on top. Called after every action."""

    def pause(self) -> None:
        """The screen is covered or closed."""


class Confirmation(Screen):
    """Asks what to do with an unfinished match before a new one starts."""

    def __init__(self, unfinished: Record, start: Callable[[bool], None]) -> None:
        super().__init__("confirm")
        self.unfinished = unfinished
        self._start = start

    def act(self, action: str, value: str) -> bool:
        if action == "confirm":
            self._start(value == "delete")
        return action == "confirm"


class TableScreen(Screen):
    """One round played aside from the saved match."""

    def __init__(self, table: Table) -> None:
        super().__init__("table")
        self.table = table

    def go_on(self) -> None:
        self.is_done = True

    def act(self, action: str, value: str) -> bool:
        if action == "continue" and self.table.phase == "round-over":
            self.go_on()
            return True
        return self.table.act(action, value)

    def resume(self) -> None:
        self.table.resume()

    def pause(self) -> None:
        self.table.pause()
