"""A match with friends as its controller's source: the logs' moves, at a pace to follow.

The logs never wait for the screen, so the others play on while a menu is open or a result is read.
"""

from collections.abc import Callable

from twelve_chips.engine.deal import Hands
from twelve_chips.engine.match import match_winners
from twelve_chips.engine.record import Participant, Record
from twelve_chips.engine.view import View
from twelve_chips.features.friends.protocol.match_state import MatchState, Turn
from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.features.friends.protocol.rounds import RoundState
from twelve_chips.i18n import YOU
from twelve_chips.match import narration
from twelve_chips.match.cover import Cover
from twelve_chips.match.pace import BOT_PAUSE, FORCED_PAUSE, Pace
from twelve_chips.match.scene import Name
from twelve_chips.match.seats import PacedSeat, PersonSeat
from twelve_chips.match.source import MatchSource
from twelve_chips.match.table import Answer, Move, PublicState, Seat


def players_at(state: MatchState) -> tuple[Participant, ...]:
    """Who plays in each seat now, where the record has who sat down in it."""
    return tuple(
        Participant(place.handover.level) if place.handover else participant
        for place, participant in zip(state.seating.places, state.participants, strict=True)
    )


def first_shown(room: Room, state: MatchState) -> int:
    """The round that the screen opens on. A seat that has just come here skips those played."""
    shown = max(room.saved.shown_round, state.first_round)
    if room.saved.floor is not None:
        shown = max(shown, len(state.rounds) - 1)
    return min(shown, len(state.finished) - bool(state.winners))


def names_at(state: MatchState) -> list[Name]:
    participants = players_at(state)
    names = narration.names_of(participants, own=False)
    if (own := state.own_seat) is not None and participants[own].is_person:
        names[own] = names[own] if participants[own].name else YOU
    return names


class RemoteSeat(PacedSeat):
    """A friend, or the host's bot. It moves once its pause is over and the logs have its move."""

    def __init__(self, pace: Pace, moves: Callable[[], tuple[int, ...]], pause: float) -> None:
        super().__init__(pace)
        self._moves, self._pause = moves, pause
        self._question: tuple[View, Answer] | None = None
        self._is_pause_over = False

    def ask(self, public: View, answer: Answer) -> None:
        self._question, self._is_pause_over = (public, answer), False
        self._tasks.after(self._pace.wait(self._pause), self.end_pause)

    def withdraw(self) -> None:
        super().withdraw()
        self._question = None

    def end_pause(self) -> None:
        self._is_pause_over = True
        self.move_if_ready()

    def move_if_ready(self) -> None:
        if self._question and self._is_pause_over:
            public, answer = self._question
            if (step := len(public.steps)) < len(moves := self._moves()):
                answer(Move(public.seat, step, moves[step]))


class OwnSeat(PersonSeat):
    """A choice goes into the log first, so the table shows only what the others will be told."""

    def __init__(self, pace: Pace, cover: Cover, source: "RemoteSource", log: RemoteSeat) -> None:
        super().__init__(pace, cover, source.own_hand)
        self._source, self._log = source, log

    def is_forced(self, public: View) -> bool:
        return self._source.own_turn is None

    def ask(self, public: View, answer: Answer) -> None:
        self._log.ask(public, answer)

    def withdraw(self) -> None:
        self._log.withdraw()

    def choose(self, chip: int) -> bool:
        turn = self._source.own_turn
        self._log.end_pause()
        return turn is not None and self._source.room.move(turn, chip)


class RemoteSource(MatchSource):
    def __init__(self, room: Room, state: MatchState, own: int, *, is_new: bool) -> None:
        """Unless it `is_new`, it begins at the last move that this device has."""
        super().__init__()
        self.room = room
        self._state, self._own = state, own
        self._round_index = first_shown(room, state)
        self._shown = () if is_new else self._round.moves
        self._seats: list[RemoteSeat] = []

    @property
    def _round(self) -> RoundState:
        return self._state.rounds[self._round_index]

    @property
    def _is_shown_to_end(self) -> bool:
        return bool(self._round.winners) and self._shown == self._round.moves

    @property
    def own_hand(self) -> tuple[int, ...]:
        return self._round.dealt[self._own]

    @property
    def own_turn(self) -> Turn | None:
        """Once the screen has caught up with it."""
        turn, is_latest = self.room.turn, self.round_number == len(self._state.rounds)
        if not turn or turn.bot or turn.view.seat != self._own:
            return None
        return turn if is_latest and self._shown == self._round.moves else None

    @property
    def setup(self) -> Record:
        return self._state.record._replace(rounds=(), seats=players_at(self._state))

    @property
    def record(self) -> Record:
        record = self._state.record
        return record._replace(rounds=record.rounds[: self._round_index + self._is_shown_to_end])

    @property
    def people(self) -> list[int]:
        return [self._own]

    @property
    def names(self) -> list[Name]:
        return names_at(self._state)

    @property
    def round_number(self) -> int:
        return self._round_index + 1

    @property
    def winners(self) -> list[int]:
        rules = self._state.seating.rules
        return match_winners(rules, self._round.tokens_after) if self._is_shown_to_end else []

    def public_state(self) -> PublicState:
        rules = self._state.seating.rules
        return PublicState(rules, self._round.leader, self._round.tokens, self._shown)

    def seats(self, pace: Pace, cover: Cover) -> list[Seat]:
        own, seats = self._own, range(self._state.seating.rules.players)
        self._seats = [
            RemoteSeat(pace, lambda: self._round.moves, FORCED_PAUSE if seat == own else BOT_PAUSE)
            for seat in seats
        ]
        return [
            OwnSeat(pace, cover, self, each) if seat == own else each
            for seat, each in enumerate(self._seats)
        ]

    def hands(self) -> Hands | None:
        return self._round.deal.hands if self._round.winners else None

    def add_move(self, move: Move) -> bool:
        self._shown += (move.chip,)
        return True

    def next_round(self) -> bool:
        if self.round_number == len(self._state.rounds):
            return False
        self._round_index, self._shown = self._round_index + 1, ()
        self.room.show_round(self._round_index)
        return True

    def prepare_turn(self) -> None:
        """The other devices do that for themselves."""

    def fits(self, state: MatchState | None) -> bool:
        """False once the round on show has been called off, to be dealt again."""
        rounds = state.rounds[self._round_index :] if state else []
        return bool(rounds) and rounds[0].name == self._round.name

    def update(self, state: MatchState) -> None:
        self._state = state
        if self._round.moves[: len(self._shown)] != self._shown:
            # A move that was shown has turned out to be false.
            self._shown = self._round.moves
            self.on_change("new-position")
        else:
            for seat in self._seats:
                seat.move_if_ready()
            self.on_change("news")
