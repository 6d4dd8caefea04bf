"""How long the table takes, so that a child can follow each chip."""

from collections.abc import Callable

from twelve_chips.engine.view import Phase, View
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks

# Pauses after the last chip has landed, as shares of its time in the air.
BOT_PAUSE, FORCED_PAUSE, _TRICK_PAUSE, _REVEAL_PAUSE = 0.6, 1.8, 1.4, 1.2


class Pace:
    def __init__(self, context: Context) -> None:
        self.has_landed = False
        """False while a chip is in the air."""
        self._context = context
        self._tasks = self.new_tasks()
        self._share = 0.0
        self._lag = 0

    def new_tasks(self) -> Tasks:
        return Tasks(self._context)

    def begin_turn(self, view: View, landed: Callable[[], None], *, flies: bool, lag: int) -> None:
        """`lag` is in milliseconds, and holds back whoever moves without being pressed."""

        def land() -> None:
            self.has_landed = True
            self._context.changed()
            landed()

        self.stop()
        self.has_landed, self._lag = False, lag
        self._share = flies + _TRICK_PAUSE * (len(view.centre) == view.rules.players)
        if flies:
            share = 1 + _REVEAL_PAUSE * (view.phase == Phase.OVER)
            self._tasks.after(round(self._context.glide * share), land)
        else:
            land()

    def wait(self, pause: float) -> int:
        """Milliseconds from the turn's beginning until a move with this pause is due."""
        return round(self._context.glide * (self._share + pause)) + self._lag

    def after(self, share: float, then: Callable[[], None]) -> None:
        self._tasks.after(round(self._context.glide * share), then)

    def stop(self) -> None:
        self._tasks.cancel()
