"""Writing a question at one position of the draft."""

from twelve_chips.engine.match import Match
from twelve_chips.features.authoring.editor import actions, edits
from twelve_chips.features.authoring.editor.draft_store import DraftStore
from twelve_chips.features.authoring.question.answer_analysis import AnswerAnalysis
from twelve_chips.features.authoring.question.screen import QuestionPage, posed, reader_names
from twelve_chips.features.authoring.question_form.render import Form, asking_page
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.notes import Moment, Question
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import ShareLink
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close, RetryData, Share
from twelve_chips.ui.drawing import RenderedPage


class QuestionFormPage(Page):
    kind = "asking"

    def __init__(self, navigator: Navigator, drafts: DraftStore, at: Moment) -> None:
        self._navigator, self._drafts, self._at = navigator, drafts, at
        record = drafts.draft.record.until(*at)
        match = Match.from_record(record)
        self._view = view = match.view(match.round.to_move)
        self._analysis = AnswerAnalysis(navigator.context, view, reader_names(record, view.seat))

    @property
    def _question(self) -> Question:
        return self._drafts.draft.questions.get(self._at, Question())

    def resume(self) -> None:
        self._analysis.resume(self._view.legal_moves())

    def pause(self) -> None:
        self._analysis.pause()
        self._drafts.refusal = None

    def _write(self, box: object, question: Question) -> None:
        drafts = self._drafts
        drafts.type((self._at, box), lambda: edits.asked(drafts.draft, self._at, question))

    def act(self, action: AnyAction) -> bool:
        navigator, question = self._navigator, self._question
        match action:
            case actions.SetQuestion():
                self._write("text", question._replace(text=action.value))
            case actions.SetAnswer(value=(chip, text)):
                self._write(chip, question._replace(answers={**question.answers, chip: text}))
            case actions.KeepHands():
                self._write("hands", question._replace(keeps_hands=action.value))
            case actions.Preview():
                link = edits.question_link(self._drafts.draft, self._at)
                navigator.show(QuestionPage(navigator, link, is_preview=True))
            case Share():
                link = edits.question_link(self._drafts.draft, self._at)
                navigator.send(ShareLink(link, posed(link.record)))
            case RetryData():
                self._analysis.data.retry()
            case _:
                return False
        return True

    def draw(self, words: Words) -> RenderedPage:
        analysis = self._analysis
        form = Form(
            question=self._question,
            legal=self._view.legal_moves(),
            verdicts={chip: analysis.feedback(chip) for chip in self._view.legal_moves()},
            lacks_data=analysis.data.is_lacking,
            refusal=self._drafts.refusal,
        )
        return RenderedPage(PagePhase.SETUP, words("editor.ask"), asking_page(form, words), Close())
