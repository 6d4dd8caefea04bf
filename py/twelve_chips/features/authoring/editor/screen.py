from twelve_chips.features.authoring.deal.screen import Dealer
from twelve_chips.features.authoring.details.screen import Details
from twelve_chips.features.authoring.drafts import edits
from twelve_chips.features.authoring.drafts.draft import link_of, overrun
from twelve_chips.features.authoring.drafts.open_draft import OpenDraft
from twelve_chips.features.authoring.editor import actions
from twelve_chips.features.authoring.editor.render import EditorState, moves_page
from twelve_chips.features.authoring.question_form.screen import QuestionFormPage
from twelve_chips.features.authoring.replay.screen import Replay
from twelve_chips.i18n import Words, phrase
from twelve_chips.match import narration
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.records.notes import Moment, Question
from twelve_chips.records.validation import excerpt
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import RecordShown, ReviewRecord
from twelve_chips.screens.screen import Page
from twelve_chips.services.context import Cue
from twelve_chips.ui.actions import AnyAction, Chip, Close, GoToStep, Open, Share, StepBy
from twelve_chips.ui.drawing import RenderedPage


class Editor(Page):
    kind = "draft"

    def __init__(self, navigator: Navigator, key: str, at: int | None = None) -> None:
        self.opened = OpenDraft(navigator.context, key)
        self._navigator = navigator
        self._dealer = Dealer(navigator.context, self.opened)
        self._cursor: Cursor | None = None
        if at is not None and self.opened.draft.record.rounds:
            self.cursor.go_to(at)

    @property
    def bookmark(self) -> str:
        return f"{self.opened.key} {self.cursor.index if self.opened.draft.record.rounds else 0}"

    @property
    def cursor(self) -> Cursor:
        """It goes to the end of a record whose moves have changed."""
        record, old = self.opened.draft.record, self._cursor
        if old and old.record == record:
            return old
        end = sum(len(each.moves) + 1 for each in record.rounds)
        self._cursor = Cursor(
            record, old.index if old and old.record.rounds == record.rounds else end
        )
        return self._cursor

    @property
    def _moment(self) -> Moment:
        return Moment(self.cursor.round_index, self.cursor.step)

    def resume(self) -> None:
        self.opened.catch_up()

    def pause(self) -> None:
        self._dealer.pause()

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, actions.Undo):
            self.opened.undo()
            self._navigator.context.dismiss("news")
            return True
        if layout := self.opened.draft.dealing:
            # The names and the scoring stand on that page too.
            return self._dealer.act(action, layout) or Details(self._navigator, self.opened).act(
                action
            )
        return self._move(action) or self._annotate(action) or self._open(action)

    def _move(self, action: AnyAction) -> bool:
        opened, cursor, context = self.opened, self.cursor, self._navigator.context
        match action:
            case Chip(value=chip) if chip == cursor.next_move:
                context.cues += cursor.step_by(1)
            case Chip(value=chip) if chip in cursor.match.round.legal_moves():
                context.dismiss("news")
                if cursor.can_step(1):
                    context.notify("news", phrase("editor.cut"))
                context.cues.append(Cue(cursor.match.round.phase))
                opened.change(edits.moved(opened.draft, self._moment, chip))
            case StepBy():
                context.cues += cursor.step_by(action.value)
            case GoToStep():
                cursor.go_to(action.value)
            case actions.DealNext():
                opened.change(edits.dealing_next(opened.draft))
            case _:
                return False
        return True

    def _annotate(self, action: AnyAction) -> bool:
        opened, moment, places = self.opened, self._moment, self.cursor.places
        draft, notes = opened.draft, opened.draft.notes
        match action:
            case actions.Comment():
                opened.change(edits.commented(draft, moment, action.value), typing_in=moment)
            case actions.RemoveComment():
                opened.change(edits.commented(draft, Moment(*places[action.value]), ""))
                opened.edition += 1
            case actions.RemoveQuestion():
                opened.change(edits.asked(draft, Moment(*places[action.value]), None))
            case actions.ViewFrom():
                opened.change(draft._replace(notes=notes._replace(seat=action.value)))
            case actions.StartHere():
                start = None if notes.start == moment else moment
                opened.change(draft._replace(notes=notes._replace(start=start)))
            case _:
                return False
        return True

    def _open(self, action: AnyAction) -> bool:
        navigator, opened, draft = self._navigator, self.opened, self.opened.draft
        match action:
            case actions.EditQuestion():
                self.cursor.go_to(action.value)
                self._open(actions.AskHere())
            case actions.AskHere() if self.cursor.match.round.legal_moves():
                if self._moment not in draft.notes.questions:
                    opened.change(edits.asked(draft, self._moment, Question()))
                navigator.show(QuestionFormPage(navigator, opened, self._moment))
            case actions.ShowDetails():
                navigator.show(Details(navigator, opened))
            case Open(value="review"):
                navigator.publish(RecordShown(draft.record))
                navigator.send(ReviewRecord(draft.record, seat=draft.notes.seat or 0))
            case Share() if not overrun(draft.notes):
                Replay(navigator, link_of(draft), preview_at=self._moment).share()
            case _:
                return False
        return True

    def scene(self) -> Scene:
        names = narration.names_of(self.opened.draft.record.seats, own=False)
        return self.cursor.scene(self.opened.draft.notes.seat or 0, names)

    def draw(self, words: Words) -> RenderedPage:
        opened, draft = self.opened, self.opened.draft
        title = excerpt(draft.notes.title) or words("editor")
        if draft.dealing:
            content = self._dealer.draw(draft.dealing, words)
            return RenderedPage(PagePhase.SETUP, title, content, Close(), look="titled")
        cursor = self.cursor
        state = EditorState(
            notes=draft.notes,
            moment=self._moment,
            legal=cursor.match.round.legal_moves(),
            cursor_state=cursor.cursor_state(),
            can_deal=not (cursor.can_step(1) or cursor.match.winners) and cursor.is_round_over,
            can_undo=opened.can_undo,
            edition=opened.edition,
            places=cursor.places,
        )
        content = moves_page(state, self.scene(), words)
        return RenderedPage(PagePhase.SETUP, title, content, Close(), look="titled")
