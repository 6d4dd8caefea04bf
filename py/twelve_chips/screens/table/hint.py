"""The coach's word on the position in hand."""

from collections.abc import Callable

from twelve_chips.coach import advice, chances
from twelve_chips.engine.view import View
from twelve_chips.i18n import phrase
from twelve_chips.play.bot_data import BotData
from twelve_chips.play.context import Context
from twelve_chips.play.scene import Scene
from twelve_chips.play.tasks import Tasks


class Hint:
    def __init__(
        self, context: Context, view: View, data: BotData, given: Callable[[], None]
    ) -> None:
        self.chances: dict[int, float] | None = None
        self._view = view
        self._data = data
        self._tasks = tasks = Tasks(context)

        def found(odds: dict[int, float]) -> None:
            self.chances = odds
            given()

        data.retry()
        data.when_ready(tasks.unless_cancelled(lambda: tasks.run(chances.chances(view), found)))

    @property
    def is_ready(self) -> bool:
        return self.chances is not None

    def cancel(self) -> None:
        self._tasks.cancel()

    def shown_on(self, scene: Scene) -> Scene:
        if self.chances is None:
            waiting = phrase("hint.no-data") if self._data.is_lacking else phrase("hint.working")
            return scene._replace(prompt=waiting)
        level = phrase(f"level.{chances.ASSUMED_LEVEL}")
        return scene._replace(
            prompt=advice.advise(self._view, self.chances),
            remark=phrase("hint.assumes", level=level),
            chances=self.chances,
        )
