"""Writing a question at one position of the draft."""

from twelve_chips.engine.match import Match
from twelve_chips.formats.notes import Moment, Question
from twelve_chips.i18n import Words
from twelve_chips.play.scene import PagePhase
from twelve_chips.screens.editor import actions, edits
from twelve_chips.screens.editor.asking_tree import Form, asking_page
from twelve_chips.screens.editor.desk import Desk
from twelve_chips.screens.question.opinion import Opinion
from twelve_chips.screens.question.screen import QuestionPage, posed, reader_names
from twelve_chips.screens.review.actions import Share
from twelve_chips.screens.screen import Page
from twelve_chips.screens.sharing.sheets import link_sheet
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Close, RetryData, ScreenKind
from twelve_chips.ui.drawing import Drawing


class Asking(Page):
    kind = ScreenKind.ASKING

    def __init__(self, visit: Visit, desk: Desk, at: Moment) -> None:
        self._visit, self._desk, self._at = visit, desk, at
        record = desk.draft.record.until(*at)
        match = Match.from_record(record)
        self._view = view = match.view(match.round.to_move)
        self._opinion = Opinion(visit.context, view, reader_names(record, view.seat))

    @property
    def _question(self) -> Question:
        return self._desk.draft.questions.get(self._at, Question())

    def resume(self) -> None:
        self._opinion.resume(self._view.legal_moves())

    def pause(self) -> None:
        self._opinion.pause()
        self._desk.refusal = None

    def _write(self, box: object, question: Question) -> None:
        desk = self._desk
        desk.type((self._at, box), lambda: edits.asked(desk.draft, self._at, question))

    def act(self, action: AnyAction) -> bool:
        visit, question = self._visit, self._question
        match action:
            case actions.SetQuestion():
                self._write("text", question._replace(text=action.value))
            case actions.SetAnswer(value=(chip, text)):
                self._write(chip, question._replace(answers={**question.answers, chip: text}))
            case actions.KeepHands():
                self._write("hands", question._replace(keeps_hands=action.value))
            case actions.Preview():
                link = edits.question_link(self._desk.draft, self._at)
                visit.show(QuestionPage(visit, link, is_preview=True))
            case Share():
                link = edits.question_link(self._desk.draft, self._at)
                visit.show(link_sheet(visit.context, link, pictured=posed(link.record)))
            case RetryData():
                self._opinion.data.retry()
            case _:
                return False
        return True

    def draw(self, words: Words) -> Drawing:
        opinion = self._opinion
        form = Form(
            question=self._question,
            legal=self._view.legal_moves(),
            verdicts={chip: opinion.told(chip) for chip in self._view.legal_moves()},
            lacks_data=opinion.data.is_lacking,
            refusal=self._desk.refusal,
        )
        return Drawing(PagePhase.SETUP, words("editor.ask"), asking_page(form, words), Close())
