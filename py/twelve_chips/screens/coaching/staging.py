"""A page that is too much for one frame of a slow phone is drawn in stages."""

from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks

_PAUSE = 50
"""In milliseconds: room for a frame."""


class Stages:
    """The panel comes first, the table at stage 1, and then whatever else the page has."""

    def __init__(self, context: Context) -> None:
        self.reached = 0
        self._context, self._tasks = context, Tasks(context)
        self._is_due = False

    def resume(self, last: int) -> None:
        """At instant speed nothing waits."""
        if not self._context.glide:
            self.reached = last
        if self.reached < last and not self._is_due:
            self._is_due = True
            self._tasks.after(_PAUSE, self._advance)

    def go_back_to(self, stage: int) -> None:
        self._tasks.cancel()
        self.reached, self._is_due = min(self.reached, stage), False

    def _advance(self) -> None:
        self.reached, self._is_due = self.reached + 1, False
        self._context.changed()
