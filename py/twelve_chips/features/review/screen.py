from functools import cached_property
from math import ceil

from twelve_chips.coach.review import Decision, accuracy_of, costliest
from twelve_chips.coach.swings import told
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.features.review import actions, bookmark
from twelve_chips.features.review.findings import Findings
from twelve_chips.features.review.overview import overview
from twelve_chips.features.review.render import moves_page
from twelve_chips.features.review.story import story_of
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match import narration
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.new_match import alone_at
from twelve_chips.match.scene import Name, PagePhase, Scene
from twelve_chips.records.link import MATCH, Link
from twelve_chips.records.notes import Notes
from twelve_chips.screens.coaching import decision_text
from twelve_chips.screens.coaching.badges import badges_of, lit_by
from twelve_chips.screens.coaching.line.screen import LinePage
from twelve_chips.screens.coaching.seat_review import Place, SeatReview
from twelve_chips.screens.coaching.staging import Stages
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import EditRecord, MatchReviewed, ShareLink, SharePosition
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table.page import RetryPage
from twelve_chips.screens.table.render import asked
from twelve_chips.services.bot_data import BotData
from twelve_chips.ui.actions import (
    AnyAction,
    Close,
    Continue,
    GoToStep,
    RetryData,
    Share,
    ShowMe,
    StepBy,
)
from twelve_chips.ui.drawing import RenderedPage

_MOVES_A_STAGE = 12


class Review(Page):
    kind = "review"

    def __init__(
        self, navigator: Navigator, record: Record, *, is_own: bool = True, key: str = ""
    ) -> None:
        """`key` is the match's in the history, if it is there."""
        self._key = key
        self.record = record
        self.names = narration.names_of(record.seats, own=is_own)
        self._plain_names = narration.names_of(record.seats, own=False)
        self.seat = next(iter(record.people), 0)
        self.cursor = Cursor(record)
        self.is_on_table = False
        """False while the whole match is on show."""
        self._whole = Match.from_record(record)
        self._is_own, self._navigator = is_own, navigator
        self._context, self._show = navigator.context, navigator.show
        self._stages, self._listed_round = Stages(navigator.context), 0
        self._data = BotData(navigator.context, record.rules)
        self._story_round = len(self._whole.round_winners) - 1
        """The last that is over, until the reader has been looking at another."""
        self._seat_reviews: dict[int, SeatReview] = {}
        if is_own and not self._whole.winners:
            self.cursor.go_to(self.cursor.places.index((len(record.rounds) - 1, 0)))

    @classmethod
    def restored(cls, navigator: Navigator, text: str) -> "Review | None":
        if not (bookmarked := bookmark.read(text)):
            return None
        review = cls(navigator, bookmarked.record, is_own=bookmarked.is_own)
        review.seat, review.is_on_table = bookmarked.seat, bookmarked.is_on_table
        review.cursor.go_to(bookmarked.at)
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
    def _names_for_seat(self) -> list[Name]:
        """The coach says "you" to the seat under review, so no other seat may be called that."""
        return self.names if self._is_players else self._plain_names

    @property
    def seat_review(self) -> SeatReview:
        if self.seat not in self._seat_reviews:
            seat_review = SeatReview(
                self._navigator,
                self.record,
                self.seat,
                self._names_for_seat,
                self._data,
                is_own=self._is_players,
            )
            self._seat_reviews[self.seat] = seat_review
        return self._seat_reviews[self.seat]

    @property
    def _place(self) -> Place:
        return self.cursor.round_index, self.cursor.step

    @property
    def decision(self) -> Decision | None:
        return self.seat_review.judged.get(self._place)

    def resume(self) -> None:
        if self.is_on_table:
            self.seat_review.resume(self._place)
            index = self.cursor.round_index
            if index != self._listed_round:
                self._listed_round = index
                self._stages.go_back_to(1)
            self._stages.resume(
                last=1 + ceil(len(self.record.rounds[index].moves) / _MOVES_A_STAGE)
            )
        else:
            self._stages.go_back_to(0)
            self.seat_review.resume(None, self._story_round)
        if self._key and self._is_players and (report := self.seat_review.report):
            self._navigator.publish(MatchReviewed(self._key, report))
            self._key = ""

    def pause(self) -> None:
        self.seat_review.pause()

    def act(self, action: AnyAction) -> bool:
        match action:
            case GoToStep():
                self.cursor.go_to(action.value)
                self.is_on_table = True
            case StepBy() if self.is_on_table:
                self._context.cues += self.cursor.step_by(action.value)
            case StepBy():
                self.is_on_table = True
            case Close() if self.is_on_table:
                self.is_on_table = False
                self._story_round = min(self.cursor.round_index, len(self._whole.round_winners) - 1)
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
                self._stages.go_back_to(0)
                self._show(RetryPage(self._navigator, alone_at(match.record, self.seat)))
            case ShowMe() if reason := self.seat_review.reasons.get(self._place):
                self._stages.go_back_to(0)
                self._show(LinePage(context, self.scene(), reason, self.cursor.next_move or 0))
            case Share():
                self._navigator.send(ShareLink(Link(MATCH, self.record)))
            case actions.Annotate():
                link = Link(MATCH, self.record, Notes(seat=self.seat))
                self._navigator.send(EditRecord(link, self.cursor.index))
            case actions.ShareThisPosition() if not self.cursor.is_round_over:
                self._navigator.send(SharePosition(match.view(self.seat), self.record.seats))
            case _:
                return False
        return True

    def scene(self) -> Scene:
        """It describes the move about to be made, since that is what the coach judges."""
        names, in_words = self._names_for_seat, self._context.shows_gauges
        scene = self.cursor.scene(self.seat, names)
        if self._whole.winners:
            scene = scene._replace(phase=PagePhase.MATCH_OVER)
        if chip := self.cursor.next_move:
            coming = narration.coming_move(scene.view, chip, names)
            scene = scene._replace(prompt=coming, pointed=chip)
        if self._place in self.seat_review.turns:
            reason = self.seat_review.reasons.get(self._place)
            remark = reason.advice.sentence if reason else phrase("review.working")
            swing = self.seat_review.swings.get(self._place)
            scene = scene._replace(remark=remark, news=told(swing, names) if swing else None)
            scene = lit_by(reason.advice, scene) if reason else scene
        if decision := self.decision:
            headline = decision_text.headline(decision, names, in_words=in_words)
            badges = badges_of(decision.verdicts, in_words=in_words)
            scene = scene._replace(prompt=headline, badges=badges)
        return scene

    def _story(self, decisions: list[Decision]) -> list[Phrase]:
        index, turning_points = self._story_round, self.seat_review.turning_points
        first = next((each for each in decisions if each.round_index == index), None)
        if self.is_on_table or not first or index not in turning_points:
            return []
        result = self.cursor.whole_round(index).result()
        return story_of(first, turning_points[index], result, self._names_for_seat)

    def findings(self) -> Findings:
        seat_review = self.seat_review
        decisions = seat_review.decisions
        return Findings(
            seats=self.record.seats,
            names=self.names,
            seat=self.seat,
            places=self.cursor.places,
            at=self.cursor.index,
            round_winners=self._whole.round_winners,
            winners=self._whole.winners,
            decisions=decisions,
            costliest=costliest(decisions) if seat_review.is_through else [],
            accuracy=accuracy_of(decisions),
            progress=seat_review.progress,
            lacks_data=self._data.is_lacking,
            story=self._story(decisions),
            in_words=self._context.shows_gauges,
        )

    def draw(self, words: Words) -> RenderedPage:
        scene, findings, title = self.scene(), self.findings(), words("review")
        if not self.is_on_table:
            return RenderedPage(scene.phase, title, overview(findings, words), Continue())
        round_index = self.cursor.round_index
        has_reason = self._place in self.seat_review.reasons
        state, stage = self.cursor.cursor_state(), self._stages.reached
        state = state._replace(steps=state.steps[: max(0, stage - 1) * _MOVES_A_STAGE])
        content = moves_page(
            findings, scene, state, words, has_reason=has_reason, has_table=stage > 0
        )
        title = words("review.round-of", number=round_index + 1, count=len(self.record.rounds))
        return RenderedPage(scene.phase, title, content, Close(), asked=asked(scene, words))
