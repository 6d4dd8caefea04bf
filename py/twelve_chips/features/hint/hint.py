"""The coach's word on the position in hand."""

from collections.abc import Callable

from twelve_chips.coach.analysis import Analysis, best_move
from twelve_chips.coach.reasons import Comparison, Reason
from twelve_chips.coach.review import Decision, percent
from twelve_chips.coach.sentences import Wording
from twelve_chips.coach.swings import swing_of, told
from twelve_chips.engine.tricks import choices
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.scene import Name, Scene
from twelve_chips.screens.coaching.badges import badges_of, chance_in_words, lit_by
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
        earlier: Decision | None,
    ) -> None:
        """`earlier` is the seat's last choice in this round, if the coach rated it."""
        self.is_asked = False
        self.advice: Wording | None = None
        self.reason: Reason | None = None
        self.on_reason: Callable[[Reason], None] = lambda _: None
        self._swing: Phrase | None = None
        self._context, self._data, self._given = context, data, given
        self._analysis = Analysis(view)
        self._is_slow = False
        self._tasks = tasks = Tasks(context)
        data.when_ready(
            tasks.unless_cancelled(lambda: tasks.run_unseen(self._think(names, earlier)))
        )

    def _think(self, names: list[Name], earlier: Decision | None) -> Work[None]:
        """The words come first: the lines are not needed until Show me is pressed."""
        verdicts = yield from self._analysis.run()
        comparison = Comparison(self._analysis, names)
        self.advice = yield from comparison.advice()
        self._announce()
        yield
        self.reason = yield from comparison.reason()
        self.on_reason(self.reason)
        now = percent(verdicts[comparison.move])
        if earlier and (swing := (yield from swing_of(earlier, self._analysis.view, now))):
            self._swing = told(swing, names)
            self._announce()

    def decision_before(self, later: View) -> Decision | None:
        """This position with the move that was made, if it is the last choice before `later`."""
        view, verdicts = self._analysis.view, self._analysis.verdicts
        step = len(view.steps)
        is_same_round = later.dealt == view.dealt and later.steps[:step] == view.steps
        if (
            verdicts
            and is_same_round
            and later.tokens == view.tokens
            and choices(later)[-1:] == [step]
        ):
            return Decision(0, view, later.steps[step].chip, verdicts)
        return None

    def ask(self) -> None:
        if not self.is_asked or self._data.is_lacking:
            self.is_asked = True
            self._data.retry()
            self._tasks.after(_PATIENCE, self._show_progress)
            self._announce()

    def _announce(self) -> None:
        if self.is_asked and self.advice:
            self._given()
            self._tasks.redraw()

    def _show_progress(self) -> None:
        if not self.advice and not self._data.is_lacking:
            self._is_slow = True
            self._context.changed()
            self._tasks.after(_PROGRESS_TICK, self._show_progress)

    def cancel(self) -> None:
        self._tasks.cancel()

    def shown_on(self, scene: Scene) -> Scene:
        if self.advice:
            badges = badges_of(self._analysis.verdicts, in_words=self._context.shows_gauges)
            return lit_by(self.advice, scene)._replace(
                prompt=self.advice.sentence, remark=self._remark(), news=None, badges=badges
            )
        if self._data.is_lacking:
            return scene._replace(prompt=phrase("hint.no-data"))
        progress = self._analysis.progress * _ANALYSIS_SHARE if self._is_slow else None
        return scene._replace(prompt=phrase("hint.working"), progress=progress)

    def _remark(self) -> Phrase:
        verdicts = self._analysis.verdicts
        if self._swing:
            return self._swing
        if all(verdict.proof for verdict in verdicts.values()):
            return phrase("hint.proved")
        if self._context.shows_gauges:
            best = best_move(verdicts)
            return phrase("hint.chance", chip=best, chance=chance_in_words(verdicts[best]))
        return phrase("hint.assumes")
