from collections.abc import Callable

from twelve_chips.coach.review import Decision
from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import recall
from twelve_chips.engine.record import Record
from twelve_chips.engine.view import Phase
from twelve_chips.features.authoring.question.actions import AnswerAgain
from twelve_chips.features.authoring.question.answer_analysis import AnswerAnalysis
from twelve_chips.i18n import YOU, Phrase, phrase
from twelve_chips.match import narration
from twelve_chips.match.events import PositionAdvised
from twelve_chips.match.new_match import alone_at
from twelve_chips.match.scene import Name, PagePhase, Scene
from twelve_chips.records.notes import Question
from twelve_chips.records.validation import compact_json
from twelve_chips.screens.coaching import decision_text
from twelve_chips.screens.coaching.badges import badges_of, lit_by
from twelve_chips.screens.coaching.line.screen import LinePage
from twelve_chips.screens.confirm.screen import ask_first
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.table.page import RetryPage
from twelve_chips.services.context import Cue
from twelve_chips.ui.actions import AnyAction, Chip, RetryData, ShowMe


def reader_names(record: Record, seat: int) -> list[Name]:
    """The others keep the names that the author's words may use."""
    names = narration.names_of(record.seats, own=False)
    names[seat] = YOU
    return names


def posed(record: Record) -> Scene:
    """What the seat to move sees. The reader has not watched the play, so it remembers for them."""
    match = Match.from_record(record)
    view = match.view(match.round.to_move)
    names, phase = reader_names(record, view.seat), PagePhase(view.phase)
    prompt = narration.prompt(phase, view, names, has_landed=True)
    return Scene(
        phase, view, record.seats, names, {view.seat: view.hand}, prompt, memory=recall(view)
    )


class Quiz:
    """One question, asked where the record ends."""

    def __init__(
        self, navigator: Navigator, record: Record, question: Question, *, is_preview: bool
    ) -> None:
        self.answer: int | None = None
        self.question, self.posed = question, posed(record)
        self._navigator, self._record, self._is_preview = navigator, record, is_preview
        self._analysis = AnswerAnalysis(navigator.context, self.posed.view, self.posed.names)
        self._refusal: Phrase | None = None
        self._tries = self._announced_tries = 0

    def restore(self, answer: object) -> None:
        """One given before a reload, of which the post has heard already."""
        if isinstance(answer, int) and answer in self.posed.view.legal_moves():
            self.answer, self._tries, self._announced_tries = answer, 1, 1

    @property
    def has_reason(self) -> bool:
        return self.answer in self._analysis.reasons

    @property
    def lacks_data(self) -> bool:
        return bool(self.answer) and self._analysis.data.is_lacking

    @property
    def _decision(self) -> Decision | None:
        return self._analysis.decision(self.answer) if self.answer else None

    def resume(self) -> None:
        self._analysis.resume([self.answer] if self.answer else [])
        if (decision := self._decision) and self._announced_tries < self._tries:
            self._announced_tries, context = self._tries, self._navigator.context
            context.cues.append(Cue.REFUSAL if decision.is_mistake else Cue.TOKEN)
            if not self._is_preview:
                self._navigator.publish(PositionAdvised(self._record))
                # For the post, a question counts as a puzzle with no number.
                summary = {
                    "puzzle": None,
                    "solved": not decision.is_mistake,
                    "assisted": self._tries > 1,
                }
                context.platform.puzzle_ended(compact_json(summary))

    def pause(self) -> None:
        self._analysis.pause()

    def act(self, action: AnyAction) -> bool:
        view, navigator = self.posed.view, self._navigator
        match action:
            case Chip(value=chip) if not self.answer and chip in view.legal_moves():
                self.answer, self._refusal = chip, None
                self._tries += 1
            case Chip(value=chip) if (
                not self.answer and view.phase == Phase.TAKE and chip in view.centre
            ):
                self._refusal = phrase("refusal.red-first", chip=chip)
            case AnswerAgain():
                self.answer = None
            case ShowMe() if self.answer and (reason := self._analysis.reasons.get(self.answer)):
                navigator.show(LinePage(navigator.context, self.posed, reason, self.answer))
            case RetryData():
                self._analysis.data.retry()
            case _:
                return False
        return True

    def play_on(self, leaving: Callable[[], None]) -> None:
        navigator = self._navigator
        match = Match.from_record(alone_at(self._record, self.posed.view.seat))
        if self.answer:
            match.apply(self.answer)
        if self._is_preview:
            navigator.show(RetryPage(navigator, match.record))
        else:

            def begin() -> None:
                leaving()
                navigator.slots.play_on(match.record)

            ask_first(navigator, begin, keeps_address=True)

    def scene(self) -> Scene:
        scene = self.posed
        if not self.answer:
            return scene._replace(prompt=self._refusal or scene.prompt)
        scene = scene._replace(pointed=self.answer, phase=PagePhase.WAIT)
        if not (decision := self._decision):
            return scene._replace(prompt=phrase("review.working"))
        reason = self._analysis.reasons.get(self.answer)
        in_words = self._navigator.context.shows_gauges
        return (lit_by(reason.advice, scene) if reason else scene)._replace(
            phase=PagePhase.FAILED if decision.is_mistake else PagePhase.SOLVED,
            prompt=decision_text.headline(decision, scene.names, in_words=in_words),
            remark=reason.advice.sentence if reason else phrase("review.working"),
            badges=badges_of(decision.verdicts, in_words=in_words),
        )
