"""What the coach makes of each answer at one position."""

from twelve_chips.coach.analysis import Analysis, Verdicts
from twelve_chips.coach.reasons import Comparison, Reason
from twelve_chips.coach.review import Decision
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.scene import Name
from twelve_chips.screens.coaching import decision_text
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks
from twelve_chips.work import Work


class AnswerAnalysis:
    def __init__(self, context: Context, view: View, names: list[Name]) -> None:
        self.verdicts: Verdicts = {}
        self.reasons: dict[int, Reason] = {}
        self.data = BotData(context, view.rules)
        self._context, self._view, self._names = context, view, names
        self._analysis = Analysis(view)
        self._tasks = Tasks(context)
        self._wanted: list[int] | None = None

    def decision(self, chip: int) -> Decision | None:
        return Decision(0, self._view, chip, self.verdicts) if self.verdicts else None

    def feedback(self, chip: int) -> Phrase:
        decision, reason = self.decision(chip), self.reasons.get(chip)
        if not decision or not reason:
            return phrase("review.working")
        headline = decision_text.headline(
            decision, self._names, in_words=self._context.shows_gauges
        )
        return phrase("sentences", first=headline, second=reason.advice.sentence)

    def resume(self, answers: list[int]) -> None:
        """Works out the verdicts, and a reason for each of these answers."""
        if answers != self._wanted:
            self.pause()
            self._wanted, tasks = answers, self._tasks
            self.data.when_ready(
                tasks.unless_cancelled(lambda: tasks.run(self._work(answers), lambda _: None))
            )

    def pause(self) -> None:
        self._tasks.cancel()
        self._wanted = None

    def _work(self, answers: list[int]) -> Work[None]:
        self.verdicts = self.verdicts or (yield from self._analysis.run())
        for chip in answers:
            self._tasks.redraw()
            if chip not in self.reasons:
                self.reasons[chip] = yield from Comparison(
                    self._analysis, self._names, chip
                ).reason()
