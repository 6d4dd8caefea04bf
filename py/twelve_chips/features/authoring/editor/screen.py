from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import Deal
from twelve_chips.engine.match import fresh_seed
from twelve_chips.engine.rules import Rules
from twelve_chips.features.authoring.deal.render import deal_page
from twelve_chips.features.authoring.editor import actions, edits
from twelve_chips.features.authoring.editor.draft import Draft, blank, undealt
from twelve_chips.features.authoring.editor.draft_store import DraftStore
from twelve_chips.features.authoring.editor.render import EditorState, moves_page
from twelve_chips.features.authoring.question_form.screen import QuestionFormPage
from twelve_chips.i18n import Words, phrase
from twelve_chips.match import narration
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.records.link import MATCH, Link
from twelve_chips.records.notes import Moment
from twelve_chips.records.validation import NAME_LIMIT, clean_name
from twelve_chips.screens.lineup.actions import SetName, SetPlayers, SetScoring
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import RecordShown, ReviewRecord, ShareLink
from twelve_chips.screens.screen import Page
from twelve_chips.services.context import Cue
from twelve_chips.ui.actions import (
    AnyAction,
    Chip,
    Close,
    Continue,
    GoToStep,
    Open,
    Share,
    StepBy,
)
from twelve_chips.ui.drawing import RenderedPage


class Editor(Page):
    kind = "editor"

    def __init__(
        self, navigator: Navigator, brought: Link | None = None, at: int | None = None
    ) -> None:
        """`brought` takes the place of the draft, which Undo gives back."""
        self.drafts = DraftStore(navigator.context.store)
        self._navigator = navigator
        self._taker = 0
        self._cursor: Cursor | None = None
        if brought:
            self._replace(Draft(brought.record, None, brought.notes._replace(question=None)))
        if at is not None and self.drafts.draft.record.rounds:
            self.cursor.go_to(at)

    @property
    def bookmark(self) -> str:
        return str(self.cursor.index if self.drafts.draft.record.rounds else 0)

    @property
    def cursor(self) -> Cursor:
        """It goes to the end of a record that has changed."""
        record = self.drafts.draft.record
        if self._cursor is None or self._cursor.record != record:
            self._cursor = Cursor(record, sum(len(each.moves) + 1 for each in record.rounds))
        return self._cursor

    @property
    def _moment(self) -> Moment:
        return Moment(self.cursor.round_index, self.cursor.step)

    def _replace(self, draft: Draft) -> None:
        if self.drafts.draft.record.rounds and self.drafts.draft.record != draft.record:
            self._navigator.context.notify("news", phrase("editor.replaced"))
        elif self.drafts.draft.record == draft.record:
            return
        self.drafts.change(draft)
        self.drafts.edition += 1

    def act(self, action: AnyAction) -> bool:
        drafts = self.drafts
        match action:
            case actions.Undo():
                drafts.undo()
                self._navigator.context.dismiss("news")
            case actions.StartOver():
                self._replace(blank(drafts.draft.record.rules))
            case _ if drafts.draft.dealing:
                return self._set_table(action) or self._deal(action, drafts.draft.dealing)
            case _:
                return self._move(action) or self._annotate(action) or self._open(action)
        return True

    def _set_table(self, action: AnyAction) -> bool:
        draft = self.drafts.draft
        rules, seats = draft.record.rules, list(draft.record.seats)
        match action:
            case SetPlayers() if action.value != rules.players:
                self.drafts.change(blank(Rules(action.value, rules.scoring), tuple(seats)))
                self._taker = 0
            case SetPlayers():
                pass
            case SetScoring():
                record = draft.record._replace(
                    rules=Rules(rules.players, action.value, rules.quick)
                )
                self.drafts.change(draft._replace(record=record))
            case SetName(value=(seat, name)):
                seats[seat] = seats[seat]._replace(name=clean_name(name)[:NAME_LIMIT].rstrip())
                record = draft.record._replace(seats=tuple(seats))
                self.drafts.change(draft._replace(record=record), typing_in=seat)
            case _:
                return False
        return True

    def _deal(self, action: AnyAction, dealing: Deal) -> bool:
        draft = self.drafts.draft
        match action:
            case Chip(value=chip) if chip in undealt(draft.record.rules, dealing):
                if (seat := edits.taker_of(dealing, chip, self._taker)) is not None:
                    dealing = edits.given(dealing, seat, chip)
                    self._taker = self._with_room(dealing)
            case actions.GiveBack(value=(seat, chip)):
                dealing, self._taker = edits.given_back(dealing, seat, chip), seat
            case actions.PickSeat():
                self._taker = action.value
            case actions.PickLeader():
                dealing = dealing._replace(leader=action.value)
            case actions.DealTheRest():
                dealing = edits.filled(draft.record, dealing, Chance("editor", fresh_seed()))
            case Continue() if edits.is_whole(dealing):
                self.drafts.change(edits.dealt(draft, dealing))
                return True
            case _:
                return False
        self.drafts.change(draft._replace(dealing=dealing))
        return True

    def _with_room(self, dealing: Deal) -> int:
        """The seat picked, until its hand is full."""
        players = len(dealing.hands)
        seats = [(self._taker + turn) % players for turn in range(players)]
        return next((seat for seat in seats if not edits.is_full(dealing, seat)), self._taker)

    def _move(self, action: AnyAction) -> bool:
        drafts, cursor, context = self.drafts, self.cursor, self._navigator.context
        match action:
            case Chip(value=chip) if chip == cursor.next_move:
                context.cues += cursor.step_by(1)
            case Chip(value=chip) if chip in cursor.match.round.legal_moves():
                if cursor.can_step(1):
                    context.notify("news", phrase("editor.cut"))
                context.cues.append(Cue(cursor.match.round.phase))
                drafts.change(edits.moved(drafts.draft, self._moment, chip))
            case StepBy():
                context.cues += cursor.step_by(action.value)
            case GoToStep():
                cursor.go_to(action.value)
            case actions.DealNext():
                drafts.change(edits.dealing_next(drafts.draft))
                self._taker = 0
            case _:
                return False
        drafts.refusal = None
        return True

    def _annotate(self, action: AnyAction) -> bool:
        drafts, moment = self.drafts, self._moment
        draft, notes = drafts.draft, drafts.draft.notes
        match action:
            case actions.Comment():
                comments = {**notes.comments, moment: action.value}
                drafts.type(moment, lambda: edits.noted(draft, notes._replace(comments=comments)))
            case actions.ViewFrom():
                drafts.change(edits.noted(draft, notes._replace(seat=action.value)))
            case actions.StartHere():
                start = None if notes.start == moment else moment
                drafts.change(edits.noted(draft, notes._replace(start=start)))
            case _:
                return False
        return True

    def _open(self, action: AnyAction) -> bool:
        navigator, draft = self._navigator, self.drafts.draft
        match action:
            case actions.AskHere() if self.cursor.match.round.legal_moves():
                navigator.show(QuestionFormPage(navigator, self.drafts, self._moment))
            case Open(value="review"):
                navigator.publish(RecordShown(draft.record))
                navigator.send(ReviewRecord(draft.record, seat=draft.notes.seat or 0))
            case Share():
                notes = draft.notes._replace(seat=draft.notes.seat or 0)
                link = Link(MATCH, draft.record, notes)
                navigator.send(ShareLink(link, self.scene()))
            case _:
                return False
        return True

    def scene(self) -> Scene:
        names = narration.names_of(self.drafts.draft.record.seats, own=False)
        return self.cursor.scene(self.drafts.draft.notes.seat or 0, names)

    def draw(self, words: Words) -> RenderedPage:
        drafts, title = self.drafts, words("editor")
        if dealing := drafts.draft.dealing:
            content = deal_page(
                drafts.draft.record,
                dealing,
                self._taker,
                drafts.edition,
                words,
                can_undo=drafts.can_undo,
            )
            return RenderedPage(PagePhase.SETUP, title, content, Close())
        cursor = self.cursor
        state = EditorState(
            notes=drafts.draft.notes,
            moment=self._moment,
            legal=cursor.match.round.legal_moves(),
            cursor_state=cursor.cursor_state(),
            can_deal=not (cursor.can_step(1) or cursor.match.winners) and cursor.is_round_over,
            can_undo=drafts.can_undo,
            refusal=drafts.refusal,
            edition=drafts.edition,
        )
        return RenderedPage(PagePhase.SETUP, title, moves_page(state, self.scene(), words), Close())
