"""Fetching the code and the data that the strong bots and the coach need."""

from collections.abc import Callable
from contextlib import suppress

from twelve_chips.bots import data
from twelve_chips.engine.rules import Rules
from twelve_chips.services.bundles import STRONG_BOTS
from twelve_chips.services.context import Context


class BotData:
    def __init__(self, context: Context, rules: Rules) -> None:
        self.is_lacking = False
        """The last try failed. Those who wait go on after a `retry` that works."""
        self._context = context
        self._rules = rules
        self._fetches = 0
        self._waiting: list[Callable[[], None]] = []

    def when_ready(self, then: Callable[[], None]) -> None:
        self._waiting.append(then)
        self.fetch()

    def retry(self) -> None:
        self.is_lacking = False
        self.fetch()

    def fetch(self) -> None:
        context, has_data = self._context, data.is_installed(self._rules)
        if has_data and context.bundles.has([STRONG_BOTS]):
            self.is_lacking = False
            waiting, self._waiting = self._waiting, []
            for then in waiting:
                then()
        elif not self._fetches and not self.is_lacking:
            self._fetches = 1 if has_data else 2
            context.bundles.load([STRONG_BOTS], self._fetched)
            if not has_data:
                context.platform.fetch_data(data.file_for(self._rules), self._install)

    def _install(self, blob: bytes | None) -> None:
        with suppress(ValueError):
            data.install(self._rules, blob or b"")
        self._fetched(data.is_installed(self._rules))

    def _fetched(self, worked: bool) -> None:
        self._fetches -= 1
        self.is_lacking |= not worked
        self._context.changed()
        self.fetch()
