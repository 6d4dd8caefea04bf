"""Takes a message to the features that handle it, after fetching any that the page lacks."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from twelve_chips.i18n import phrase
from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import Restore
from twelve_chips.services.tasks import Tasks
from twelve_chips.ui.actions import Open

if TYPE_CHECKING:
    from twelve_chips.screens.navigator import Navigator

# A notice that came sooner would only flicker.
_NOTICE_DELAY_MS = 700


def routes_module(feature: str) -> str:
    return f"twelve_chips.features.{feature}.routes"


class Router:
    def __init__(self, navigator: "Navigator", features: dict[str, Feature]) -> None:
        self.features = features
        self.is_busy = False
        """The player is waiting for a bundle."""
        self.failed: tuple[object, Callable[[], None]] | None = None
        self._navigator, self._context = navigator, navigator.context
        self._tasks = Tasks(navigator.context)
        self._when_idle: list[Callable[[], None]] = []

    def _receivers(self, message: object) -> list[str]:
        screen = message.value if isinstance(message, Open) else None
        screen = message.screen if isinstance(message, Restore) else screen
        return [
            name
            for name, feature in self.features.items()
            if screen in feature.screens or type(message) in feature.handles
        ]

    def _bundles(self, names: list[str]) -> list[str]:
        return [name for name in names if not self.features[name].at_start]

    def _deliver(self, message: object, names: list[str]) -> None:
        for name in names:
            import_module(routes_module(name)).handle(message, self._navigator)

    def send(self, message: object, then: Callable[[], None] = lambda: None) -> None:
        """Something that the player asked for, and waits for."""
        context = self._context
        outcome: list[bool] = []

        def finish() -> None:
            self.is_busy = False
            self._tasks.cancel()
            context.dismiss("loading")
            context.changed()
            if outcome == [True]:
                self._deliver(message, self._receivers(message))
                self.when_idle(lambda: self._go_on(then))
            else:
                self.failed = message, then
                key = "notice.replaced" if context.platform.is_replaced else "notice.not-loaded"
                self._navigator.notify(phrase(key), "not-loaded")
            while self._when_idle and not self.is_busy:
                self._when_idle.pop()()

        def loaded(worked: bool) -> None:
            outcome.append(worked)
            finish_unless_cancelled()

        self.failed, self.is_busy = None, True
        context.dismiss("not-loaded")
        self._tasks.cancel()
        finish_unless_cancelled = self._tasks.unless_cancelled(finish)
        context.bundles.load(self._bundles(self._receivers(message)), loaded)
        if not outcome:
            self._tasks.after(
                _NOTICE_DELAY_MS, lambda: context.notify("loading", phrase("loading"))
            )

    def _go_on(self, then: Callable[[], None]) -> None:
        """If a message that the handler sent has failed, `then` waits for its retry."""
        if not self.failed:
            then()
            return
        message, first = self.failed

        def both() -> None:
            first()
            self.when_idle(lambda: self._go_on(then))

        self.failed = message, both

    def when_idle(self, then: Callable[[], None]) -> None:
        """Once all that was sent has been delivered, or has failed."""
        self._when_idle.append(then) if self.is_busy else then()

    def cancel(self) -> None:
        """The player has asked for something else."""
        self.is_busy = False
        self._when_idle.clear()
        self._tasks.cancel()
        self._context.dismiss("loading")

    def retry(self) -> None:
        if self.failed:
            self.send(*self.failed)

    def publish(self, event: object) -> None:
        """News that nobody waits for. A feature that cannot be fetched does not hear it."""

        def loaded(name: str, worked: bool) -> None:
            if worked:
                self._deliver(event, [name])
                self._context.changed()

        for feature in self.features.values():
            if feature.listener:
                feature.listener(event, self._navigator)
        for name in self._receivers(event):
            self._context.bundles.load(self._bundles([name]), partial(loaded, name))

    def preload(self, phase: str) -> None:
        names = [name for name, feature in self.features.items() if phase in feature.preload]
        self._context.bundles.load(names, lambda _: None)
