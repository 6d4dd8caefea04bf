"""What a run and a league have come to so far, as plain data for drawing."""

from collections import Counter
from math import comb
from typing import NamedTuple

from twelve_chips.bots.habits import GENTLE
from twelve_chips.bots.levels import LEVELS
from twelve_chips.contests.interval import ConfidenceInterval
from twelve_chips.contests.league import Standings
from twelve_chips.contests.messages import BotFault
from twelve_chips.contests.rounds import ContestRound
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import View

RULES = Rules(players=2)
DEALS = 50
ROUNDS_A_DEAL = RULES.players**2
LADDER = tuple(level for level in LEVELS if level != GENTLE)
DEAL_COUNTS = (5, 20, 100)
_USUAL_ROUNDS = 6000


class BotMove(NamedTuple):
    round_number: int
    view: View
    chip: int | None
    """None if it gave no legal answer."""


class PrintedText(NamedTuple):
    move: BotMove | None
    """None while the file was loading."""
    text: str


class Duel:
    """What is known of a run so far."""

    def __init__(self, level: str, seed: int, name: str, code: str) -> None:
        self.level, self.seed, self.name, self.code = level, seed, name, code
        self.rounds = 0
        self.share: ConfidenceInterval | None = None
        self.fault: BotFault | None = None
        self.faulty_move: BotMove | None = None
        self.prints: list[PrintedText] = []
        self.prints_left_out = 0
        self.losing_moves: list[tuple[ContestRound, BotMove]] = []
        """All the bot's choices in the first rounds that it lost."""


class CostlyMove(NamedTuple):
    move: BotMove
    better: int
    chance: float
    better_chance: float
    record: Record

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


class League:
    def __init__(self, codes: dict[str, str], seed: int) -> None:
        self.codes = dict(sorted(codes.items()))
        """By file name, in the arena's order."""
        self.seed = seed
        rounds = comb(len(codes), 2) * ROUNDS_A_DEAL
        fitting = (deals for deals in DEAL_COUNTS if deals * rounds <= _USUAL_ROUNDS)
        self.deals = max(fitting, default=DEAL_COUNTS[0])
        self.clear()

    def clear(self) -> None:
        self.loaded = self.rounds = self.all_rounds = 0
        self.left_out: dict[str, BotFault] = {}
        self.first_faults: dict[str, BotFault] = {}
        self.forfeits = Counter[str]()
        self.given_up: list[str] = []
        """Those that are no longer waited for."""
        self.standings: Standings | None = None
        """Empty if fewer than two bots could start."""
