"""An opponent in a lesson."""

from collections.abc import Sequence

from twelve_chips.engine.view import View
from twelve_chips.match.pace import BOT_PAUSE, Pace
from twelve_chips.match.seats import PacedSeat
from twelve_chips.match.table import Answer, Move


class ScriptSeat(PacedSeat):
    def __init__(self, pace: Pace, moves: Sequence[int]) -> None:
        """`moves` are the whole round's, by step. Past their end the seat stays silent."""
        super().__init__(pace)
        self._moves = moves

    def ask(self, public: View, answer: Answer) -> None:
        if (step := len(public.steps)) < len(self._moves):
            move = Move(public.seat, step, self._moves[step])
            self._answer_after(BOT_PAUSE, move, answer)
