"""The coach's word on the position in hand."""

from collections.abc import Callable

from twelve_chips.coach.analysis import Analysis, Verdicts, best_move
from twelve_chips.coach.reasons import Reason, explain, if_equal, rival_of
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.scene import Name, Scene
from twelve_chips.screens.coaching.badges import badges_of
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks
from twelve_chips.work import Work

_PATIENCE, _PROGRESS_TICK = 1000, 400
"""In milliseconds: a bar that came sooner would only flicker."""
_ANALYSIS_SHARE = 0.8


class Hint:
    """It is worked out from when it is made, and says nothing until it is asked."""

    def __init__(
        self,
        context: Context,
        view: View,
        names: list[Name],
        data: BotData,
        given: Callable[[], None],
    ) -> None:
        self.is_asked = False
        self.reason: Reason | None = None
        self._verdicts: Verdicts | None = None
        self._sentence: Phrase | None = None
        self._context, self._data, self._given = context, data, given
        self._analysis = Analysis(view)
        self._is_slow = False
        self._tasks = tasks = Tasks(context)

        def think() -> Work[Reason]:
            self._verdicts = verdicts = yield from self._analysis.run()
            best = best_move(verdicts)
            rival = rival_of(verdicts, best)
            self._sentence = if_equal(verdicts, best, rival or best)
            self._announce()
            yield
            return (yield from explain(view, verdicts, best, rival, names))

        def found(reason: Reason) -> None:
            self.reason, self._sentence = reason, reason.sentence

        data.when_ready(tasks.unless_cancelled(lambda: tasks.run(think(), found)))

    def ask(self) -> None:
        if not self.is_asked or self._data.is_lacking:
            self.is_asked = True
            self._data.retry()
            self._tasks.after(_PATIENCE, self._show_progress)
            self._announce()

    def _announce(self) -> None:
        if self.is_asked and self._verdicts:
            self._given()
            self._context.changed()

    def _show_progress(self) -> None:
        if not self._sentence and not self._data.is_lacking:
            self._is_slow = True
            self._context.changed()
            self._tasks.after(_PROGRESS_TICK, self._show_progress)

    def cancel(self) -> None:
        self._tasks.cancel()

    def shown_on(self, scene: Scene) -> Scene:
        if self._verdicts:
            scene = scene._replace(badges=badges_of(self._verdicts), news=None)
        if self._sentence and self._verdicts:
            is_proved = all(verdict.proof for verdict in self._verdicts.values())
            remark = phrase("hint.proved" if is_proved else "hint.assumes")
            return scene._replace(prompt=self._sentence, remark=remark)
        if self._data.is_lacking:
            return scene._replace(prompt=phrase("hint.no-data"))
        progress = self._analysis.progress * _ANALYSIS_SHARE if self._is_slow else None
        return scene._replace(prompt=phrase("hint.working"), progress=progress)
