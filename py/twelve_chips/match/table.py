"""Turn-taking for one round. The table knows no hand until the reveal: only the seats do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from twelve_chips.engine.deal import Hands
from twelve_chips.engine.public import PublicRound
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import IllegalMove, Rules
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.view import Phase, View


class Move(NamedTuple):
    seat: int
    step: int
    """How many moves the round had when this one was chosen."""
    chip: int


Answer = Callable[[Move], bool]
"""Gives the table a move; False if it was refused."""


class Seat(Protocol):
    """A person, a bot, a script or a friend. Each view that it is asked with has every move."""

    def ask(self, public: View, answer: Answer) -> None:
        """It is this seat's turn. The view lacks the seat's own chips, which it has to add."""

    def withdraw(self) -> None:
        """The question no longer stands."""


class PublicState(NamedTuple):
    """All that is public of a round so far."""

    rules: Rules
    leader: int
    tokens: tuple[int, ...]
    """Held before this round."""
    moves: tuple[int, ...] = ()


class Table:
    def __init__(
        self, public_state: PublicState, seats: Sequence[Seat], moved: Callable[[Move], None]
    ) -> None:
        """After `moved`, nothing happens until the table is told to `ask` again."""
        self.result: Result | None = None
        self._round = PublicRound(public_state.rules, public_state.leader)
        for chip in public_state.moves:
            self._round.apply(chip)
        self._step = len(public_state.moves)
        self._tokens = public_state.tokens
        self._seats = seats
        self._moved = moved

    @property
    def to_move(self) -> int:
        return self._round.to_move

    @property
    def is_over(self) -> bool:
        return self._round.phase is Phase.OVER

    def view(self, seat: int) -> View:
        """What everyone sees, from this seat."""
        return self._round.view(seat)._replace(tokens=self._tokens)

    def ask(self) -> None:
        self.withdraw()
        if not self.is_over:
            self._seats[self.to_move].ask(self.view(self.to_move), self.submit)

    def withdraw(self) -> None:
        self._seats[self.to_move].withdraw()

    def submit(self, move: Move) -> bool:
        """Refuses a move that is late, repeated, out of turn or plainly against the rules."""
        if (move.seat, move.step) != (self.to_move, self._step):
            return False
        try:
            self._round.apply(move.chip)
        except IllegalMove:
            return False
        self._step += 1
        self._seats[move.seat].withdraw()
        self._moved(move)
        return True

    def reveal(self, dealt: Hands) -> Result:
        """Scores the round. A ValueError says if the moves made do not fit this deal."""
        if self.result is None:
            public = self.view(0)
            round_ = Round.from_deal(public.rules, dealt, public.first_leader)
            for step in public.steps:
                round_.apply(step.chip)
            self.result = round_.result()
            won = self.result.winners
            self._tokens = tuple(count + (seat in won) for seat, count in enumerate(self._tokens))
        return self.result
