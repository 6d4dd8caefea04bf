"""A run: the open bot against one of our levels, on the deals that the arena plays for a seed."""

from collections.abc import Callable, Iterator

from twelve_chips.bots import make_bot
from twelve_chips.contests.interval import confidence_interval
from twelve_chips.contests.messages import BotError, only_bot
from twelve_chips.contests.rounds import ContestRound, DealRotation, rotations
from twelve_chips.features.workshop.jobs import Job, interleaved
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
_COPIES = 4
"""So many rounds go on at once, since a message takes longer than a simple bot's choice. Each has
its own copy of the file, as the arena's processes do, so a bot's variables serve one round at a
time."""
_COPIES_OF_FUNCTIONS = 16
"""For a file of functions alone, whose copies cost next to no time or memory."""


def _has_only_functions(code: str) -> bool:
    starts = ("def ", "import ", "from ", "#", " ", "\t")
    lines = filter(None, code.splitlines())
    return "global" not in code and all(line.startswith(starts) for line in lines)


class DuelReferee:
    def __init__(self, duel: Duel, file: SandboxedFile) -> None:
        self._duel, self._file = duel, file
        self._won = [0.0] * DEALS

    def play(self, data_ready: Callable[[], Job[None]]) -> Job[None]:
        """It stops at the bot's first fault, which its author will want to see."""
        duel = self._duel
        try:
            try:
                self._name = only_bot((yield from self._file.load()))
            finally:
                self._note(None)
            copies = yield from self._load_copies()
            yield from data_ready()
            every = (each for index in range(DEALS) for each in rotations(RULES, duel.seed, index))
            rounds = enumerate(every)
            yield from interleaved(self._play_rounds(rounds, copy) for copy in range(copies))
            duel.share = confidence_interval([won / ROUNDS_A_DEAL for won in self._won])
        except BotError as error:
            duel.fault = error.fault
        finally:
            self._file.stop()

    def _load_copies(self) -> Job[int]:
        copies = _COPIES_OF_FUNCTIONS if _has_only_functions(self._duel.code) else _COPIES
        for copy in range(1, copies):
            if not (yield from self._file.load_copy(copy)):
                return 1
        return copies

    def _play_rounds(self, rounds: Iterator[tuple[int, DealRotation]], copy: int) -> Job[None]:
        for index, rotation in rounds:
            round_ = ContestRound(RULES, rotation)
            moves = yield from self._play_round(round_, index + 1, copy)
            self._won[index // ROUNDS_A_DEAL] += (share := round_.share)
            self._duel.rounds += 1
            if not share and len(self._duel.losing_moves) < _CHOICES_KEPT:
                self._duel.losing_moves += ((round_, move) for move in moves)

    def _play_round(self, round_: ContestRound, number: int, copy: int) -> Job[list[BotMove]]:
        own, moves = round_.rotation.challenger, []
        rival = make_bot(self._duel.level, round_.rotation.seeds[1 - own])
        for view in round_.choices():
            if view.seat != own:
                round_.apply((yield from rival.think(view)))
                continue
            try:
                chip = yield from self._file.choose(self._name, round_.first_seed(own), view, copy)
            except BotError:
                self._note_fault(BotMove(number, view, None))
                raise
            moves.append(BotMove(number, view, chip))
            self._note(moves[-1])
            round_.apply(chip)
        return moves

    def _note_fault(self, move: BotMove) -> None:
        """Only that round's prints stay, so that the last one is in sight."""
        duel = self._duel
        duel.faulty_move, duel.prints_left_out = move, 0
        kept = (None, move.round_number)
        duel.prints = [it for it in duel.prints if (it.move and it.move.round_number) in kept]
        self._note(move)

    def _note(self, move: BotMove | None) -> None:
        """The earliest rounds' prints are kept, and always what came just before a fault."""
        duel, output = self._duel, self._file.output
        if output:
            text = output[:_PRINT_CHARACTERS].rstrip("\n") + "…" * (len(output) > _PRINT_CHARACTERS)
            duel.prints.append(PrintedText(move, text))
            duel.prints.sort(key=lambda each: each.move.round_number if each.move else 0)
        if output and len(duel.prints) > _PRINTS_KEPT and move is not duel.faulty_move:
            duel.prints.pop()
            duel.prints_left_out += 1
