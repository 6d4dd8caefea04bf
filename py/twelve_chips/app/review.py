"""Stepping through a record with all chips face up, while the coach works through it."""

from collections.abc import Callable

from twelve_chips.app import narration
from twelve_chips.app.context import Context
from twelve_chips.app.game import alone_at, practice_game
from twelve_chips.app.scene import Scene
from twelve_chips.app.screens import Screen, TableScreen
from twelve_chips.app.sharing import position_sheet, record_sheet
from twelve_chips.app.table import Table
from twelve_chips.app.tasks import Tasks
from twelve_chips.coach.chances import ASSUMED_LEVEL, chances
from twelve_chips.coach.review import Decision, costliest
from twelve_chips.engine.record import Record, Replay, views_of
from twelve_chips.i18n import phrase
from twelve_chips.work import Work


class RetryTable(Table):
    mode = "retry"


class Review(Screen):
    level = ASSUMED_LEVEL

    def __init__(
        self, context: Context, record: Record, show: Callable[[Screen], None], *, own: bool
    ) -> None:
        super().__init__("review")
        self.record = record
        self.names = narration.names_of(record.seats, own=own)
        whole = Replay(record)
        self.is_whole = bool(whole.winners)
        self._round_winners = whole.round_winners
        self.seat = next(iter(record.people), 0)
        self.round_index = len(record.rounds) - 1 if own and not self.is_whole else 0
        self.lacks_data = False
        self._context = context
        self._show = show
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
        return self._replay.round.phase != "over"

    def _go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.moves)))
        self._replay = Replay(self.record.until(self.round_index, self.step))

    def can_step(self, by: int) -> bool:
        is_within = 0 <= self.step + by <= len(self.moves)
        return is_within or 0 <= self.round_index + by < len(self.record.rounds)

    def _step_by(self, by: int) -> None:
        if 0 <= self.step + by <= len(self.moves):
            if by > 0:
                self._context.cues.append(self._replay.round.phase)
            self._go_to(self.step + by)
        elif self.can_step(by):
            self.round_index += by
            self._go_to(0 if by > 0 else len(self.moves))

    def resume(self) -> None:
        if self._working_on == (self.round_index, self.seat) or self.lacks_data:
            return
        self._tasks.cancel()
        self._working_on, self.progress = (self.round_index, self.seat), 0.0
        start = self._tasks.unless_cancelled(lambda: self._tasks.run(self._judge(), self._judged))

        def fetched(is_there: bool) -> None:
            self.lacks_data = not is_there
            if is_there:
                start()

        self._context.with_bot_data(self.record.rules, fetched)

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

    def act(self, action: str, value: str) -> bool:
        if action == "step":
            self._go_to(int(value))
        elif action == "step-by":
            self._step_by(int(value))
        elif action == "review-round":
            self.round_index = int(value)
            self._go_to(0)
        elif action == "review-seat":
            self.seat = int(value)
        elif action == "retry-data":
            self.lacks_data, self._working_on = False, None
        elif action == "try-again" and self.can_retry:
            record = alone_at(self._replay.record, self.seat)
            game = practice_game(record, self._context.platform.now())
            self._show(TableScreen(RetryTable(self._context, game, lambda game: game)))
        elif action == "share":
            self._show(record_sheet(self._context, self.record))
        elif action == "share-position" and self.can_retry:
            view = self._replay.view(self.seat)
            self._show(position_sheet(self._context, view, self.record.seats))
        elif action == "continue":
            self.is_done = True
        else:
            return False
        return True

    def scene(self) -> Scene:
        view, round_ = self._replay.view(self.seat), self._replay.round
        decision, remark = self.decision, None
        if round_.phase == "over":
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
            phase="review",
            view=view,
            seats=self.record.seats,
            names=self.names,
            open_hands={seat: round_.view(seat).hand for seat in range(len(self.names))},
            prompt=prompt,
            remark=remark,
            chances=decision.chances if decision else None,
        )
