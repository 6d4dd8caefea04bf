"""Writing a question at one position of the draft."""

from twelve_chips.features.authoring.drafts import edits
from twelve_chips.features.authoring.drafts.draft import can_deal_again, link_of
from twelve_chips.features.authoring.drafts.open_draft import OpenDraft
from twelve_chips.features.authoring.editor import actions
from twelve_chips.features.authoring.question.answer_analysis import AnswerAnalysis
from twelve_chips.features.authoring.question.quiz import posed
from twelve_chips.features.authoring.question_form.render import Form, asking_page
from twelve_chips.features.authoring.replay.screen import Replay
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.notes import Moment, Question
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close, RetryData
from twelve_chips.ui.drawing import RenderedPage


class QuestionFormPage(Page):
    kind = "asking"

    def __init__(self, navigator: Navigator, opened: OpenDraft, at: Moment) -> None:
        self._navigator, self._opened, self._at = navigator, opened, at
        self._record = opened.draft.record.until(*at)
        scene = posed(self._record)
        self._legal = scene.view.legal_moves()
        self._analysis = AnswerAnalysis(navigator.context, scene.view, scene.names)

    @property
    def _question(self) -> Question:
        return self._opened.draft.notes.questions.get(self._at, Question())

    def resume(self) -> None:
        self._opened.catch_up()
        record, notes = self._opened.draft.record, self._opened.draft.notes
        # Another tab may have removed the question, or changed the moves before it.
        if self._at in notes.questions and record.until(*self._at).rounds == self._record.rounds:
            self._analysis.resume(self._legal)
        else:
            self.is_done = True
            self._navigator.context.platform.later(0, self._navigator.context.changed)

    def pause(self) -> None:
        self._analysis.pause()

    def _write(self, box: object, question: Question) -> None:
        if not self.is_done:
            self._opened.change(
                edits.asked(self._opened.draft, self._at, question), (self._at, box)
            )

    def act(self, action: AnyAction) -> bool:
        navigator, question = self._navigator, self._question
        match action:
            case actions.SetQuestion():
                self._write("text", question._replace(text=action.value))
            case actions.SetAnswer(value=(chip, text)):
                self._write(chip, question._replace(answers={**question.answers, chip: text}))
            case actions.KeepHands():
                self._write("hands", question._replace(keeps_hands=action.value))
            case actions.Preview() if not self.is_done:
                navigator.show(Replay(navigator, link_of(self._opened.draft), preview_at=self._at))
            case RetryData():
                self._analysis.data.retry()
            case _:
                return False
        return True

    def draw(self, words: Words) -> RenderedPage:
        analysis, draft = self._analysis, self._opened.draft
        form = Form(
            question=self._question,
            legal=self._legal,
            verdicts={chip: analysis.feedback(chip) for chip in self._legal},
            lacks_data=analysis.data.is_lacking,
            notes=draft.notes,
            can_deal_again=not self.is_done and can_deal_again(draft, self._at),
            edition=self._opened.edition,
        )
        return RenderedPage(PagePhase.SETUP, words("editor.ask"), asking_page(form, words), Close())
