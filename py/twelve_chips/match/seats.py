"""Those who answer a table on this device. Each holds its own hand and no other."""

from typing import NamedTuple

from twelve_chips.bots import make_bot
from twelve_chips.bots.habits import HABITS
from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.record import Participant
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import Phase, View
from twelve_chips.match.cast import habit_of
from twelve_chips.match.cover import Cover
from twelve_chips.match.pace import BOT_PAUSE, FORCED_PAUSE, Pace
from twelve_chips.match.table import Answer, Move, Seat
from twelve_chips.services.bot_data import BotData


class SeatConfig(NamedTuple):
    """What a seat on this device is made from, anew for each round."""

    participant: Participant
    dealt: tuple[int, ...]
    bot_seed: int
    pace: Pace
    cover: Cover
    bot_data: BotData


def _move(view: View, chip: int) -> Move:
    return Move(view.seat, len(view.steps), chip)


class PacedSeat:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._tasks = pace.new_tasks()

    def withdraw(self) -> None:
        self._tasks.cancel()

    def _answer_after(self, pause: float, move: Move, answer: Answer) -> None:
        self._tasks.after(self._pace.wait(pause), lambda: answer(move))


class PersonSeat(PacedSeat):
    def __init__(
        self, pace: Pace, cover: Cover, dealt: tuple[int, ...], *, makes_forced_moves: bool = False
    ) -> None:
        """A move with no alternative is made for the person, unless they are to make it."""
        super().__init__(pace)
        self._cover, self._dealt = cover, dealt
        self._makes_forced_moves = makes_forced_moves
        self._question: tuple[View, Answer] | None = None

    def view(self, public: View) -> View:
        return with_hand(public, self._dealt)

    def is_forced(self, public: View) -> bool:
        view = self.view(public)
        if self._makes_forced_moves or len(view.legal_moves()) > 1:
            return False
        # Skipping the cover for a pair of equal chips would tell the others that it is a pair.
        is_holder = self._cover.holder == view.seat
        return view.phase == Phase.TAKE or is_holder or len(view.hand) == 1

    def ask(self, public: View, answer: Answer) -> None:
        view = self.view(public)
        if self.is_forced(public):
            self._answer_after(FORCED_PAUSE, _move(view, view.legal_moves()[0]), answer)
        else:
            self._question = view, answer

    def withdraw(self) -> None:
        super().withdraw()
        self._question = None

    def choose(self, chip: int) -> bool:
        if self._question is None:
            return False
        view, answer = self._question
        return chip in view.legal_moves() and answer(_move(view, chip))


class BotSeat(PacedSeat):
    """Thinks while the last chip is still in the air, and moves once its pause is over too."""

    def __init__(self, config: SeatConfig) -> None:
        super().__init__(config.pace)
        self._config = config
        self._planned: Move | None = None
        self._is_rested = False

    def ask(self, public: View, answer: Answer) -> None:
        view, level = (
            with_hand(public, self._config.dealt),
            self._config.participant.player,
        )
        self._planned, self._is_rested = None, False

        def move_if_ready() -> None:
            if self._is_rested and self._planned:
                answer(self._planned)

        def rested() -> None:
            self._is_rested = True
            move_if_ready()

        def decided(chip: int) -> None:
            self._planned = _move(view, chip)
            move_if_ready()

        def think() -> None:
            self._tasks.run(make_bot(level, self._config.bot_seed).think(view), decided)

        self._tasks.after(self._pace.wait(BOT_PAUSE), rested)
        if habit := habit_of(self._config.participant, view.seat):
            decided(HABITS[habit](view))
        elif REGISTRY[level].needs_data:
            self._config.bot_data.when_ready(self._tasks.unless_cancelled(think))
        else:
            think()


def usual_seat(made_from: SeatConfig) -> Seat:
    if made_from.participant.is_person:
        return PersonSeat(made_from.pace, made_from.cover, made_from.dealt)
    return BotSeat(made_from)
