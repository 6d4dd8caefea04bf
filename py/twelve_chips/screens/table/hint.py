"""The coach's word on the position in hand."""

from collections.abc import Callable

from twelve_chips.coach.analysis import Analysis, Verdicts, best_move
from twelve_chips.coach.reasons import Reason, explain, rival_of
from twelve_chips.coach.review import matters, percent
from twelve_chips.engine.view import View
from twelve_chips.i18n import phrase
from twelve_chips.play.bot_data import BotData
from twelve_chips.play.context import Context
from twelve_chips.play.scene import Badge, Name, Scene
from twelve_chips.play.tasks import Tasks
from twelve_chips.work import Work

_PATIENCE, _PROGRESS_TICK = 1000, 250
"""In milliseconds: a bar that came sooner would only flicker."""
_ANALYSIS_SHARE = 0.8


def badges_of(verdicts: Verdicts) -> dict[int, Badge]:
    """No move is starred among moves that are all about as good."""
    top = percent(verdicts[best_move(verdicts)]) if matters(verdicts) else None
    return {
        chip: Badge(percent(verdict), verdict.proof, percent(verdict) == top)
        for chip, verdict in verdicts.items()
    }


class Hint:
    def __init__(
        self,
        context: Context,
        view: View,
        names: list[Name],
        data: BotData,
        given: Callable[[], None],
    ) -> None:
        self.verdicts: Verdicts | None = None
        self.reason: Reason | None = None
        self._context, self._data = context, data
        self._analysis = Analysis(view)
        self._is_slow = False
        self._tasks = tasks = Tasks(context)

        def think() -> Work[Reason]:
            self.verdicts = verdicts = yield from self._analysis.run()
            given()
            context.changed()
            best = best_move(verdicts)
            return (yield from explain(view, verdicts, best, rival_of(verdicts, best), names))

        def found(reason: Reason) -> None:
            self.reason = reason

        def start() -> None:
            tasks.run(think(), found)
            tasks.after(_PATIENCE, self._show_progress)

        data.retry()
        data.when_ready(tasks.unless_cancelled(start))

    def _show_progress(self) -> None:
        if not self.reason:
            self._is_slow = True
            self._context.changed()
            self._tasks.after(_PROGRESS_TICK, self._show_progress)

    def cancel(self) -> None:
        self._tasks.cancel()

    def shown_on(self, scene: Scene) -> Scene:
        if self.verdicts:
            scene = scene._replace(badges=badges_of(self.verdicts), news=None)
        if self.reason and self.verdicts:
            is_proved = all(verdict.proof for verdict in self.verdicts.values())
            remark = phrase("hint.proved" if is_proved else "hint.assumes")
            return scene._replace(prompt=self.reason.sentence, remark=remark)
        return scene._replace(
            prompt=phrase("hint.no-data") if self._data.is_lacking else phrase("hint.working"),
            progress=self._analysis.progress * _ANALYSIS_SHARE if self._is_slow else None,
        )
