"""A gentle rival whose habit the table names."""

from collections.abc import Sequence

from twelve_chips.bots.habits import HABITS
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import View
from twelve_chips.match.pace import BOT_PAUSE
from twelve_chips.match.seats import PacedSeat, SeatConfig
from twelve_chips.match.table import Answer, Move


class HabitSeat(PacedSeat):
    def __init__(self, config: SeatConfig, habits: Sequence[str]) -> None:
        super().__init__(config.pace)
        self._dealt, self._habits = config.dealt, habits

    def ask(self, public: View, answer: Answer) -> None:
        chip = HABITS[self._habits[public.seat]](with_hand(public, self._dealt))
        self._answer_after(BOT_PAUSE, Move(public.seat, len(public.steps), chip), answer)
