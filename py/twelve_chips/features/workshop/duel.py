"""A run: the open bot against one of our levels, on the deals that the arena plays for a seed."""

from collections.abc import Callable

from twelve_chips.bots import make_bot
from twelve_chips.contests.interval import confidence_interval
from twelve_chips.contests.messages import BotError, only_bot
from twelve_chips.contests.rounds import ContestRound, rotations
from twelve_chips.features.workshop.jobs import Job
from twelve_chips.features.workshop.results import (
    DEALS,
    ROUNDS_A_DEAL,
    RULES,
    BotMove,
    Duel,
    PrintedText,
)
from twelve_chips.features.workshop.sandbox import SandboxedFile

_PRINTS_KEPT = 40
_PRINT_CHARACTERS = 1000
_CHOICES_KEPT = 40


class DuelReferee:
    def __init__(self, duel: Duel) -> None:
        self._duel = duel

    def play(self, file: SandboxedFile, data_ready: Callable[[], Job[None]]) -> Job[None]:
        """It stops at the bot's first fault, which its author will want to see."""
        try:
            try:
                name = only_bot((yield from file.load()))
            finally:
                self._note(None, file.output)
            yield from data_ready()
            shares = []
            for index in range(DEALS):
                won = 0.0
                for rotation in rotations(RULES, self._duel.seed, index):
                    round_ = ContestRound(RULES, rotation)
                    yield from self._play_round(round_, file, name)
                    won += round_.share
                shares.append(won / ROUNDS_A_DEAL)
            self._duel.share = confidence_interval(shares)
        except BotError as error:
            self._duel.fault = error.fault
        finally:
            file.stop()

    def _play_round(self, round_: ContestRound, file: SandboxedFile, name: str) -> Job[None]:
        own, moves = round_.rotation.challenger, []
        for view in round_.choices():
            if view.seat != own:
                rival = make_bot(self._duel.level, round_.rotation.seeds[view.seat])
                round_.apply((yield from rival.think(view)))
                continue
            try:
                chip = yield from file.choose(name, round_.first_seed(own), view)
            except BotError:
                self._duel.faulty_move = BotMove(self._duel.rounds + 1, view, None)
                self._note(self._duel.faulty_move, file.output)
                raise
            moves.append(BotMove(self._duel.rounds + 1, view, chip))
            self._note(moves[-1], file.output)
            round_.apply(chip)
        self._duel.rounds += 1
        if not round_.share and len(self._duel.losing_moves) < _CHOICES_KEPT:
            self._duel.losing_moves += ((round_, move) for move in moves)

    def _note(self, move: BotMove | None, output: str) -> None:
        """What came just before a fault is always kept."""
        if not output:
            return
        if len(self._duel.prints) < _PRINTS_KEPT or move is self._duel.faulty_move:
            text = output[:_PRINT_CHARACTERS].rstrip("\n") + "…" * (len(output) > _PRINT_CHARACTERS)
            self._duel.prints.append(PrintedText(move, text))
        else:
            self._duel.prints_left_out += 1
