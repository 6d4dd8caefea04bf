"""Fetching the data that the strong bots and the coach need."""

from collections.abc import Callable

from twelve_chips.bots import data
from twelve_chips.engine.rules import Rules
from twelve_chips.services.context import Context


class BotData:
    def __init__(self, context: Context, rules: Rules) -> None:
        self.is_lacking = False
        """The last try failed. Those who wait go on after a `retry` that works."""
        self._context = context
        self._rules = rules
        self._is_fetching = False
        self._waiting: list[Callable[[], None]] = []

    def when_ready(self, then: Callable[[], None]) -> None:
        self._waiting.append(then)
        self.fetch()

    def retry(self) -> None:
        self.is_lacking = False
        self.fetch()

    def fetch(self) -> None:
        if data.is_installed(self._rules):
            self.is_lacking = False
            waiting, self._waiting = self._waiting, []
            for then in waiting:
                then()
        elif not self._is_fetching and not self.is_lacking:
            self._is_fetching = True
            self._context.platform.fetch_data(data.file_for(self._rules), self._fetched)

    def _fetched(self, blob: bytes | None) -> None:
        self._is_fetching = False
        try:
            data.install(self._rules, blob or b"")
        except ValueError:
            self.is_lacking = True
        self._context.changed()
        self.fetch()
