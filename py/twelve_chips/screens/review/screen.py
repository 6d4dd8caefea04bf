from twelve_chips.coach.chances import chances
from twelve_chips.coach.review import Decision, costliest
from twelve_chips.engine.match import Match, views_of
from twelve_chips.engine.record import Record
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Words, phrase
from twelve_chips.play import narration
from twelve_chips.play.bot_data import BotData
from twelve_chips.play.context import Cue
from twelve_chips.play.dealer import Dealer
from twelve_chips.play.openings import alone_at, practice_match
from twelve_chips.play.scene import PagePhase, Scene
from twelve_chips.play.sitting import Sitting
from twelve_chips.play.tasks import Tasks
from twelve_chips.screens.review import actions, tree
from twelve_chips.screens.screen import Page
from twelve_chips.screens.sharing.sheets import position_sheet, record_sheet
from twelve_chips.screens.table.screen import RetryPage
from twelve_chips.screens.table.tree import asked
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Continue, RetryData, ScreenKind, StepBy
from twelve_chips.ui.drawing import Drawing
from twelve_chips.work import Work


class Review(Page):
    kind = ScreenKind.REVIEW

    def __init__(self, visit: Visit, record: Record, *, is_own: bool = True) -> None:
        context = visit.context
        self.record = record
        self.names = narration.names_of(record.seats, own=is_own)
        whole = Match.from_record(record)
        self.is_whole = bool(whole.winners)
        self._round_winners = whole.round_winners
        self.seat = next(iter(record.people), 0)
        self.round_index = len(record.rounds) - 1 if is_own and not self.is_whole else 0
        self._data = BotData(context, record.rules)
        self._context = context
        self._show = visit.show
        self._tasks = Tasks(context)
        self._working_on: tuple[int, int] | None = None
        self._decisions: dict[tuple[int, int], list[Decision]] = {}
        self.progress: float | None = 0.0
        """How far the coach is through this round; None once it is through."""
        self._go_to(0)

    @property
    def moves(self) -> tuple[int, ...]:
        return self.record.rounds[self.round_index].moves

    @property
    def decisions(self) -> list[Decision]:
        return self._decisions.setdefault((self.round_index, self.seat), [])

    @property
    def marks(self) -> list[Decision]:
        return costliest(self.decisions) if self.progress is None else []

    @property
    def decision(self) -> Decision | None:
        return next((each for each in self.decisions if each.step == self.step), None)

    @property
    def outcome(self) -> bool | None:
        """Whether the seat won this round; None if the record stops before its end."""
        if self.round_index < len(self._round_winners):
            return self.seat in self._round_winners[self.round_index]
        return None

    @property
    def can_retry(self) -> bool:
        return self._match.round.phase != Phase.OVER

    def _go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.moves)))
        self._match = Match.from_record(self.record.until(self.round_index, self.step))

    def can_step(self, by: int) -> bool:
        is_within = 0 <= self.step + by <= len(self.moves)
        return is_within or 0 <= self.round_index + by < len(self.record.rounds)

    def _step_by(self, by: int) -> None:
        if 0 <= self.step + by <= len(self.moves):
            if by > 0:
                self._context.cues.append(Cue(self._match.round.phase))
            self._go_to(self.step + by)
        elif self.can_step(by):
            self.round_index += by
            self._go_to(0 if by > 0 else len(self.moves))

    def resume(self) -> None:
        if self._working_on != (self.round_index, self.seat):
            tasks = self._tasks
            tasks.cancel()
            self._working_on, self.progress = (self.round_index, self.seat), 0.0
            self._data.when_ready(
                tasks.unless_cancelled(lambda: tasks.run(self._judge(), self._judged))
            )

    def pause(self) -> None:
        self._tasks.cancel()
        self._working_on = None

    def _judge(self) -> Work[None]:
        views = views_of(self.record, self.round_index, self.seat)
        turns = [turn for turn in zip(views, self.moves, strict=False) if turn[0].legal_moves()]
        decisions = self.decisions
        for view, chosen in turns[len(decisions) :]:
            decisions.append(Decision(view, chosen, (yield from chances(view))))
            self.progress = len(decisions) / len(turns)
            self._context.changed()

    def _judged(self, _: None) -> None:
        self.progress = None

    def act(self, action: AnyAction) -> bool:
        context = self._context
        match action:
            case actions.GoToStep():
                self._go_to(action.value)
            case StepBy():
                self._step_by(action.value)
            case actions.ReviewRound():
                self.round_index = action.value
                self._go_to(0)
            case actions.ReviewSeat():
                self.seat = action.value
            case RetryData():
                self._data.retry()
            case actions.TryAgain() if self.can_retry:
                save = practice_match(
                    alone_at(self._match.record, self.seat), context.platform.now()
                )
                self._show(RetryPage(context, Sitting(context, Dealer(save))))
            case actions.Share():
                self._show(record_sheet(context, self.record))
            case actions.SharePosition() if self.can_retry:
                self._show(position_sheet(context, self._match.view(self.seat), self.record.seats))
            case Continue():
                self.is_done = True
            case _:
                return False
        return True

    def draw(self, words: Words) -> Drawing:
        scene = self.scene()
        findings = tree.Findings(
            rounds=len(self.record.rounds),
            round_index=self.round_index,
            moves=self.moves,
            step=self.step,
            decisions=list(self.decisions),
            marks=self.marks,
            outcome=self.outcome,
            progress=self.progress,
            lacks_data=self._data.is_lacking,
            can_step={by: self.can_step(by) for by in (-1, 1)},
            can_retry=self.can_retry,
        )
        content = tree.review_page(findings, scene, words)
        return Drawing(scene.phase, words("review"), content, Continue(), asked=asked(scene, words))

    def scene(self) -> Scene:
        view, round_ = self._match.view(self.seat), self._match.round
        decision, remark = self.decision, None
        if round_.phase == Phase.OVER:
            prompt = narration.victory("round", round_.result().winners, self.names)
            remark = narration.why_won(view.rules.scoring, round_.result())
        elif view.steps:
            prompt = narration.last_move(view, self.names)
        else:
            prompt = phrase("did.deal", number=self.round_index + 1, who=self.names[view.leader])
        if decision and len(decision.chances) > 1:
            verdict = "costly" if decision in self.marks else "choice"
            remark = phrase(
                f"review.{verdict if decision.loss >= 0.01 else 'good'}",
                chosen=phrase(f"review.then-{view.phase}", chip=decision.chosen),
                chosen_chance=round(100 * decision.chances[decision.chosen]),
                best=decision.best,
                best_chance=round(100 * decision.chances[decision.best]),
            )
        return Scene(
            phase=PagePhase.MATCH_OVER if self.is_whole else PagePhase.ROUND_OVER,
            view=view,
            seats=self.record.seats,
            names=self.names,
            open_hands={seat: round_.view(seat).hand for seat in range(len(self.names))},
            prompt=prompt,
            remark=remark,
            chances=decision.chances if decision else None,
        )
