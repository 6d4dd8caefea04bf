from functools import cached_property

from twelve_chips.coach.review import Decision, accuracy_of, costliest
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.formats.backup import entry_of
from twelve_chips.formats.link import MATCH, Link
from twelve_chips.formats.notes import Notes
from twelve_chips.formats.save import Save
from twelve_chips.i18n import Words, phrase
from twelve_chips.play import narration
from twelve_chips.play.bot_data import BotData
from twelve_chips.play.cursor import Cursor
from twelve_chips.play.dealer import Dealer
from twelve_chips.play.openings import alone_at, practice_match
from twelve_chips.play.scene import PagePhase, Scene
from twelve_chips.play.sitting import Sitting
from twelve_chips.screens.line.actions import ShowMe
from twelve_chips.screens.line.screen import LinePage
from twelve_chips.screens.review import actions, bookmark, telling
from twelve_chips.screens.review.findings import Findings
from twelve_chips.screens.review.overview import overview
from twelve_chips.screens.review.study import Place, Study
from twelve_chips.screens.review.tree import moves_page
from twelve_chips.screens.screen import Page
from twelve_chips.screens.sharing.sheets import link_sheet, position_sheet
from twelve_chips.screens.table.hint import badges_of
from twelve_chips.screens.table.screen import RetryPage
from twelve_chips.screens.table.tree import asked
from twelve_chips.screens.visit import Visit
from twelve_chips.storage.history import key_of
from twelve_chips.storage.reports import keep_report
from twelve_chips.ui.actions import (
    AnyAction,
    Close,
    Continue,
    GoToStep,
    RetryData,
    ScreenKind,
    StepBy,
)
from twelve_chips.ui.drawing import Drawing


class Review(Page):
    kind = ScreenKind.REVIEW

    def __init__(self, visit: Visit, record: Record, *, is_own: bool = True, key: str = "") -> None:
        """`key` is the match's in the history, if it is there."""
        self._key = key
        self.record = record
        self.names = narration.names_of(record.seats, own=is_own)
        self.seat = next(iter(record.people), 0)
        self.cursor = Cursor(record)
        self.is_on_table = False
        """False while the whole match is on show."""
        self._whole = Match.from_record(record)
        self._is_own, self._visit = is_own, visit
        self._context, self._show = visit.context, visit.show
        self._data = BotData(visit.context, record.rules)
        self._studies: dict[int, Study] = {}
        if is_own and not self._whole.winners:
            self.cursor.go_to(self.cursor.places.index((len(record.rounds) - 1, 0)))

    @classmethod
    def of_save(cls, visit: Visit, save: Save) -> "Review":
        is_filed = save.match.winners and not save.is_practice
        key = key_of(entry_of(save.match, save.started)) if is_filed else ""
        return cls(visit, save.match.record, key=key)

    @classmethod
    def restored(cls, visit: Visit, text: str) -> "Review | None":
        if not (left := bookmark.read(text)):
            return None
        review = cls(visit, left.record, is_own=left.is_own)
        review.seat, review.is_on_table = left.seat, left.is_on_table
        review.cursor.go_to(left.at)
        return review

    @cached_property
    def _packed(self) -> str:
        return bookmark.packed(self.record)

    @property
    def bookmark(self) -> str:
        place = self._is_own, self.is_on_table, self.seat, self.cursor.index
        return " ".join([*(str(int(each)) for each in place), self._packed])

    @property
    def _is_players(self) -> bool:
        return self._is_own and self.record.people == [self.seat]

    @property
    def study(self) -> Study:
        if self.seat not in self._studies:
            study = Study(
                self._context,
                self.record,
                self.seat,
                self.names,
                self._data,
                is_own=self._is_players,
            )
            self._studies[self.seat] = study
        return self._studies[self.seat]

    @property
    def _place(self) -> Place:
        return self.cursor.round_index, self.cursor.step

    @property
    def decision(self) -> Decision | None:
        return self.study.judged.get(self._place)

    def resume(self) -> None:
        self.study.resume(self._place if self.is_on_table else None)
        if self._key and self._is_players and (report := self.study.report):
            keep_report(self._context.history, self._key, report)
            self._key = ""

    def pause(self) -> None:
        self.study.pause()

    def act(self, action: AnyAction) -> bool:
        match action:
            case GoToStep():
                self.cursor.go_to(action.value)
                self.is_on_table = True
            case StepBy() if self.is_on_table:
                self._context.cues += self.cursor.step_by(action.value)
            case StepBy():
                self.is_on_table = True
            case actions.WholeMatch() | Close() if self.is_on_table:
                self.is_on_table = False
            case actions.ReviewSeat():
                self.pause()
                self.seat = action.value
            case RetryData():
                self._data.retry()
            case Continue():
                self.is_done = True
            case _:
                return self._open(action)
        return True

    def _open(self, action: AnyAction) -> bool:
        context, match = self._context, self.cursor.match
        match action:
            case actions.TryAgain() if not self.cursor.is_round_over:
                save = practice_match(alone_at(match.record, self.seat), context.platform.now())
                self._show(RetryPage(context, Sitting(context, Dealer(save)), self._show))
            case ShowMe() if reason := self.study.reasons.get(self._place):
                self._show(LinePage(context, self.scene(), reason, self.cursor.next_move or 0))
            case actions.Share():
                self._show(link_sheet(context, Link(MATCH, self.record)))
            case actions.Annotate():
                from twelve_chips.screens.editor.screen import Editor

                link = Link(MATCH, self.record, Notes(seat=self.seat))
                self._show(Editor(self._visit, link, self.cursor.index))
            case actions.SharePosition() if not self.cursor.is_round_over:
                self._show(position_sheet(context, match.view(self.seat), self.record.seats))
            case _:
                return False
        return True

    def scene(self) -> Scene:
        """It tells of the move about to be made, since that is what the coach judges."""
        scene = self.cursor.scene(self.seat, self.names)
        if self._whole.winners:
            scene = scene._replace(phase=PagePhase.MATCH_OVER)
        if chip := self.cursor.next_move:
            coming = narration.coming_move(scene.view, chip, self.names)
            scene = scene._replace(prompt=coming, pointed=chip)
        if self._place in self.study.turns:
            reason = self.study.reasons.get(self._place)
            remark = reason.sentence if reason else phrase("review.working")
            scene = scene._replace(remark=remark, news=None)
        if decision := self.decision:
            headline = telling.headline(decision, self.names)
            scene = scene._replace(prompt=headline, badges=badges_of(decision.verdicts))
        return scene

    def findings(self) -> Findings:
        study = self.study
        decisions = study.decisions
        return Findings(
            seats=self.record.seats,
            names=self.names,
            seat=self.seat,
            places=self.cursor.places,
            at=self.cursor.index,
            round_winners=self._whole.round_winners,
            winners=self._whole.winners,
            decisions=decisions,
            costliest=costliest(decisions) if study.is_through else [],
            accuracy=accuracy_of(decisions),
            progress=study.progress,
            lacks_data=self._data.is_lacking,
        )

    def draw(self, words: Words) -> Drawing:
        scene, findings, title = self.scene(), self.findings(), words("review")
        if not self.is_on_table:
            return Drawing(scene.phase, title, overview(findings, words), Continue())
        round_index = self.cursor.round_index
        has_reason = self._place in self.study.reasons
        content = moves_page(findings, scene, self.cursor.trail(), words, has_reason=has_reason)
        title = words("review.round-of", number=round_index + 1, count=len(self.record.rounds))
        return Drawing(scene.phase, title, content, Continue(), asked=asked(scene, words))
