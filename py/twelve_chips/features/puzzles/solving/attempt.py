"""One go at a puzzle: a real table, with the referee in the rivals' seats."""

from collections.abc import Callable

from twelve_chips.bots.bag import chips_in
from twelve_chips.bots.situation import situation_of
from twelve_chips.coach.facts import Playout
from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.view import Phase, View
from twelve_chips.features.puzzles.puzzle import SOLVER, moves_in, view_after
from twelve_chips.features.puzzles.referee import Referee
from twelve_chips.features.puzzles.solving.reason import reason_for
from twelve_chips.i18n import Phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.match.pace import BOT_PAUSE, Pace
from twelve_chips.match.scene import PagePhase
from twelve_chips.match.seats import PacedSeat, PersonSeat, SeatConfig
from twelve_chips.match.table import Answer, Move, Seat
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks
from twelve_chips.storage.save_format import Save


class _RefereeSource(LocalSource):
    """Deals the hidden chips anew after each move, to fit whatever the referee has played."""

    def __init__(
        self,
        context: Context,
        view: View,
        referee: Referee,
        make_seat: Callable[[SeatConfig], Seat],
    ) -> None:
        self._view, self._referee = view, referee
        super().__init__(context, self._dealt(), make_seat=make_seat)

    def _dealt(self) -> Save:
        view, deal = self._view, fitting_deal(self._view)
        if view.phase == Phase.OVER:
            worst = self._referee.worst_deal(situation_of(view))
            deal = deal._replace(hands=tuple(map(chips_in, worst)))
        seats = (Participant(), *[STAND_IN] * (view.rules.players - 1))
        record = Record(view.rules, seats, view.tokens, (RoundRecord(deal, moves_in(view)),))
        return Save(Match.from_record(record), 0, "", len(view.steps))

    def add_move(self, move: Move) -> bool:
        self._view = view_after(self._view, move.chip)
        self.save = self._dealt()
        return True


class _RefereeSeat(PacedSeat):
    def __init__(self, pace: Pace, referee: Referee) -> None:
        super().__init__(pace)
        self._referee = referee

    def ask(self, public: View, answer: Answer) -> None:
        def decided(chip: int) -> None:
            move = Move(public.seat, len(public.steps), chip)
            self._answer_after(BOT_PAUSE, move, answer)

        self._tasks.run(self._referee.move(situation_of(public)), decided)


class _SolverSeat(PersonSeat):
    """After a wrong move the referee takes over, and makes the best tries that are left."""

    def __init__(
        self, config: SeatConfig, referee: Referee, is_lost: Callable[[View], bool]
    ) -> None:
        super().__init__(config.pace, config.cover, config.dealt)
        self._stand_in, self._is_lost = _RefereeSeat(config.pace, referee), is_lost

    def is_forced(self, public: View) -> bool:
        return self._is_lost(public) or super().is_forced(public)

    def ask(self, public: View, answer: Answer) -> None:
        (self._stand_in.ask if self._is_lost(public) else super().ask)(public, answer)

    def withdraw(self) -> None:
        super().withdraw()
        self._stand_in.withdraw()


class Attempt:
    def __init__(
        self, context: Context, start: View, reached: View, slip: int | None = None
    ) -> None:
        self.slip = slip
        """The index of the step that gave up the sure win."""
        self.winning_moves: list[int] = []
        """Of the choice in hand, once asked for."""
        self._start, self._referee = start, Referee(start)
        self._context = context
        self._tasks = Tasks(context)
        self.reason: Phrase | None = None
        self._is_judging = self._is_explaining = self._is_explained = False
        self._looked_at = 0
        self.controller = MatchController(
            context, _RefereeSource(context, reached, self._referee, self._seat)
        )

    def _seat(self, config: SeatConfig) -> Seat:
        if config.participant.is_person:
            return _SolverSeat(config, self._referee, self._is_lost)
        return _RefereeSeat(config.pace, self._referee)

    def _is_lost(self, view: View) -> bool:
        return self.slip is not None and len(view.steps) > self.slip

    @property
    def moves(self) -> tuple[int, ...]:
        return moves_in(self.controller.view)[len(self._start.steps) :]

    @property
    def phase(self) -> PagePhase:
        phase = self.controller.phase
        if phase == PagePhase.ROUND_OVER:
            if not self._is_explained:
                return PagePhase.WAIT
            is_won = self.slip is None and SOLVER in self.playout.winners
            return PagePhase.SOLVED if is_won else PagePhase.FAILED
        return PagePhase.WAIT if self._is_judging else phase

    @property
    def playout(self) -> Playout:
        """Once the round is over."""
        return self._referee.playout_of(self.moves)

    @property
    def had_hidden_chips(self) -> bool:
        return self._referee.deal_count(self._referee.start) > 1

    def choose(self, chip: int) -> None:
        """A legal move. It is made once it has been judged."""
        view = self.controller.view

        def judged(is_won: bool | None) -> None:
            self._is_judging, self.winning_moves = False, []
            if is_won is False:
                self.slip = len(view.steps)
            self.controller.choose(chip)

        self.pause()
        self._is_judging = True
        self._tasks.run(self._referee.is_won(situation_of(view).after(chip)), judged)

    def find_winning_moves(self) -> None:
        def found(moves: list[int]) -> None:
            self.winning_moves = moves

        if self.phase.asks_for_a_chip and self._looked_at != self.controller.position:
            self._looked_at = self.controller.position
            self._tasks.run(self._referee.winning_moves(situation_of(self.controller.view)), found)

    def explain(self) -> None:
        """Once the round is over, and so mostly while its chips are being counted."""

        def found(reason: Phrase | None) -> None:
            self.reason, self._is_explained = reason, True

        if self.controller.view.phase == Phase.OVER and not (
            self._is_explaining or self._is_explained
        ):
            self._is_explaining, moves = True, self.moves
            right = 0 if self.slip is None else self.slip - len(self._start.steps)
            view, names = view_after(self._start, *moves[:right]), self.controller.source.names
            self._tasks.run(reason_for(view, moves[right:], names), found)

    def pause(self) -> None:
        self._tasks.cancel()
        self._is_explaining = False
        self._is_judging, self._looked_at = False, 0
