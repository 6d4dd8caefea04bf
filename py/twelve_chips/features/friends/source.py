"""A match with friends as one player watches it: the story's moves, at a pace to follow.

The story never waits for this. So the others play on while a menu is open or a result is read.
"""

from collections.abc import Callable

from twelve_chips.engine.match import Match, match_winners
from twelve_chips.engine.record import Record
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import View
from twelve_chips.features.friends.protocol.match_state import MatchState, RoundState, Turn
from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.i18n import YOU
from twelve_chips.match import announcements, narration
from twelve_chips.match.pace import BOT_PAUSE, FORCED_PAUSE, Pace
from twelve_chips.match.scene import Name, PagePhase, Scene
from twelve_chips.match.table import Answer, Move, PublicState, Table
from twelve_chips.services.context import Context


def names_at(state: MatchState) -> list[Name]:
    participants = state.participants
    names = narration.names_of(participants, own=False)
    if (own := state.own_seat) is not None and participants[own].is_person:
        names[own] = participants[own].name or YOU
    return names


class _StorySeat:
    """Answers for every seat, once its pause is over and the story has the move."""

    def __init__(self, pace: Pace, moves: Callable[[], tuple[int, ...]], own: int) -> None:
        self._pace = pace
        self._tasks = pace.new_tasks()
        self._moves = moves
        self._own = own
        self._question: tuple[View, Answer] | None = None
        self._is_rested = False

    def ask(self, public: View, answer: Answer) -> None:
        self._question, self._is_rested = (public, answer), False
        pause = FORCED_PAUSE if public.seat == self._own else BOT_PAUSE
        self._tasks.after(self._pace.wait(pause), self.hurry)

    def withdraw(self) -> None:
        self._tasks.cancel()
        self._question = None

    def tell(self, move: Move) -> None:
        """The story has it."""

    def hurry(self) -> None:
        self._is_rested = True
        self.offer()

    def offer(self) -> None:
        if self._question and self._is_rested:
            public, answer = self._question
            if (step := len(public.steps)) < len(moves := self._moves()):
                answer(Move(public.seat, step, moves[step]))


class FriendsSitting:
    def __init__(
        self, context: Context, room: Room, state: MatchState, own: int, *, is_new: bool
    ) -> None:
        """Unless it `is_new`, it begins at the last move that this device has."""
        self.state = state
        self.round_index = min(room.saved.shown_round, len(state.rounds) - 1)
        self._context = context
        self._room = room
        self._own = own
        self._pace = Pace(context)
        self._seat = _StorySeat(self._pace, lambda: self._round_state.moves, own)
        self._is_running = False
        self._lay_table(() if is_new else self._round_state.moves)
        if is_new:
            self._announce_deal()

    @property
    def _round_state(self) -> RoundState:
        return self.state.rounds[self.round_index]

    @property
    def _turn(self) -> Turn | None:
        """This player's, once the screen has caught up with it."""
        state, is_latest = self.state, self.round_index == len(self.state.rounds) - 1
        if not state.turn or state.turn.bot or state.turn.view.seat != self._own:
            return None
        return state.turn if is_latest and self._shown == self._round_state.moves else None

    @property
    def _winners(self) -> list[int]:
        return match_winners(self._round_state.tokens_after) if self._table.result else []

    @property
    def phase(self) -> PagePhase:
        if self._pace.has_landed and self._table.result:
            return PagePhase.MATCH_OVER if self._winners else PagePhase.ROUND_OVER
        turn = self._turn if self._pace.has_landed else None
        return PagePhase(turn.view.phase) if turn else PagePhase.WAIT

    @property
    def view(self) -> View:
        return with_hand(self._table.view(self._own), self._round_state.dealt[self._own])

    @property
    def record(self) -> Record:
        """Of the rounds that this screen has shown to their end."""
        record = self.state.record
        return record._replace(rounds=record.rounds[: self.round_index + bool(self._table.result)])

    def scene(self) -> Scene:
        phase, view, names = self.phase, self.view, names_at(self.state)
        has_landed = self._pace.has_landed
        return Scene(
            phase=phase,
            view=view,
            seats=self.state.participants,
            names=names,
            open_hands={view.seat: view.hand},
            prompt=narration.prompt(phase, view, names, has_landed=has_landed),
            news=narration.trick_news(view, names),
            is_thinking=has_landed and view.to_move != view.seat,
            result=self._table.result,
            winners=tuple(self._winners),
        )

    def resume(self) -> None:
        if not self._is_running:
            self._is_running = True
            self._begin_turn()

    def pause(self) -> None:
        self._is_running = False
        self._pace.stop()
        self._table.withdraw()

    def update(self, state: MatchState) -> None:
        self.state = state
        self.round_index = min(self.round_index, len(state.rounds) - 1)
        if self._round_state.moves[: len(self._shown)] != self._shown:
            # The seat went to a bot while its player's move was on the way.
            self._table.withdraw()
            self._lay_table(self._round_state.moves)
            self._begin_turn()
        elif self._is_running:
            self._seat.offer()
            self._reveal()

    def choose(self, chip: int) -> bool:
        turn = self._turn if self.phase.asks_for_a_chip else None
        if not turn or chip not in turn.view.legal_moves():
            return False
        self._context.announcements.clear()
        self._seat.hurry()
        return self._room.move(turn.key, chip)

    def go_on(self) -> None:
        if self.phase == PagePhase.ROUND_OVER and self.round_index + 1 < len(self.state.rounds):
            self.round_index += 1
            self._room.show_round(self.round_index)
            self._lay_table(())
            self._begin_turn()
            self._announce_deal()

    def _announce_deal(self) -> None:
        leader = names_at(self.state)[self._round_state.leader]
        announcements.tell_deal(self._context, self.round_index + 1, leader)

    def _lay_table(self, moves: tuple[int, ...]) -> None:
        round_state, rules = self._round_state, self.state.seating.rules
        self._shown = moves
        public_state = PublicState(rules, round_state.leader, round_state.tokens, moves)
        self._table = Table(public_state, [self._seat] * rules.players, self._moved)
        if self._table.is_over and round_state.winners:
            self._table.reveal(round_state.deal.hands)

    def _moved(self, move: Move) -> None:
        self._shown += (move.chip,)
        announcements.tell_move(self._context, self._table.view(0), names_at(self.state))
        self._begin_turn(flies=True)

    def _begin_turn(self, *, flies: bool = False) -> None:
        self._context.changed()
        if self._is_running:
            self._pace.begin_turn(self._table.view(0), self._reveal, flies=flies, lag=0)
            self._table.ask()
        else:
            self._pace.has_landed = True

    def _reveal(self) -> None:
        table, round_state = self._table, self._round_state
        if self._pace.has_landed and table.is_over and round_state.winners and not table.result:
            result = table.reveal(round_state.deal.hands)
            announcements.tell_result(self._context, self.scene(), result, [self._own])
            if self._winners:
                announcements.tell_host(self._context, Match.from_record(self.record))
