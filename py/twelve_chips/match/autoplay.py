"""Steps a cursor on by itself, slowly enough to follow."""

from collections.abc import Callable

from twelve_chips.match.cursor import Cursor
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks

_GLIDES_A_MOVE = 2.2
_LEAST_PAUSE = 400
"""Even at instant speed, a replay is there to be watched."""


class Autoplay:
    def __init__(
        self, context: Context, cursor: Cursor, lingers: Callable[[], int] = lambda: 0
    ) -> None:
        """`lingers` gives the milliseconds that the place on show needs besides."""
        self.is_on = False
        self._context, self._cursor, self._lingers = context, cursor, lingers
        self._tasks = Tasks(context)
        self._is_due = False

    def switch(self, *, on: bool) -> None:
        self.is_on = on
        self.pause()

    def resume(self) -> None:
        self.is_on &= self._cursor.can_step(1)
        if self.is_on and not self._is_due:
            self._is_due = True
            pause = max(_LEAST_PAUSE, round(self._context.glide * _GLIDES_A_MOVE))
            self._tasks.after(pause + self._lingers(), self._advance)

    def pause(self) -> None:
        self._tasks.cancel()
        self._is_due = False

    def _advance(self) -> None:
        self._is_due = False
        self._context.cues += self._cursor.step_by(1)
        self._context.changed()
        self.resume()
