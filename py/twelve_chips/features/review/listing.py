"""A round's list of moves is too much to draw at once on a slow phone, so it comes in parts."""

from twelve_chips.match.scene import CursorState
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks

_MOVES_AT_ONCE, _PAUSE = 12, 60
"""The pause, in milliseconds, leaves room for a frame."""


class GrowingList:
    def __init__(self, context: Context) -> None:
        self._context, self._tasks = context, Tasks(context)
        self._round: int | None = None
        self._listed = 0
        self._is_due = False

    def resume(self, round_index: int, moves: int) -> None:
        if round_index != self._round:
            self.pause()
            self._round = round_index
        if self._listed < moves and not self._is_due:
            self._is_due = True
            self._tasks.after(_PAUSE, self._grow)

    def pause(self) -> None:
        """The list leaves the page, and has to come again."""
        self._tasks.cancel()
        self._listed, self._is_due = 0, False

    def so_far(self, state: CursorState) -> CursorState:
        return state._replace(steps=state.steps[: self._listed])

    def _grow(self) -> None:
        self._listed, self._is_due = self._listed + _MOVES_AT_ONCE, False
        self._context.changed()
