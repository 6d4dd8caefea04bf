"""“Beat my match”: a table, its deals and a result, as one word of an address."""

from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import Rules
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.validation import PLAYERS, InputError

VERSION = 1
LENGTH_LIMIT = 300
TOP_SCORE = 100
# A shared challenge holds only its rounds, so these must stay for it to keep its score.
_TOKENS_TO_WIN = 3
_A_TOKEN, _A_WIN, _A_LOST_ROUND = 25, 25, 5


class Score(NamedTuple):
    """How one person did in a match."""

    rounds: tuple[bool, ...]
    """Whether they won each."""
    assisted: bool

    @property
    def has_won(self) -> bool:
        return sum(self.rounds) == _TOKENS_TO_WIN

    @property
    def points(self) -> int:
        bonus = _A_WIN - _A_LOST_ROUND * self.rounds.count(False)
        return _A_TOKEN * sum(self.rounds) + bonus * self.has_won


def score_in(match: Match) -> Score:
    own = match.setup.people[0]
    return Score(tuple(own in won for won in match.round_winners), match.setup.assisted)


class Challenge(NamedTuple):
    lineup: Lineup
    seed: int
    bot_seed: int
    to_beat: Score | None


def _check(text: str) -> str:
    return f"{Chance('challenge', text).below(16**4):04x}"


def write_challenge(challenge: Challenge) -> str:
    lineup, score = challenge.lineup, challenge.to_beat or Score((), False)
    seeds = (f"{seed:x}".replace("-", "m") for seed in (challenge.seed, challenge.bot_seed))
    rounds = "".join("w" if won else "l" for won in score.rounds) + "a" * score.assisted
    players = (seat.player for seat in lineup.seats)
    body = "-".join([str(VERSION), lineup.scoring, *players, *seeds, rounds or "x"])
    return f"{body}-{_check(body)}"


def read_challenge(text: str) -> Challenge:
    if len(text) > LENGTH_LIMIT:
        raise InputError("text-too-long", limit=LENGTH_LIMIT)
    body, _, check = text.lower().rpartition("-")
    version, *parts = body.split("-")
    if version.isascii() and version.isdigit() and int(version) > VERSION:
        raise InputError("newer", version=version)
    try:
        scoring, *players, seed, bot_seed, rounds = parts
        seeds = [int(each.replace("m", "-"), 16) for each in (seed, bot_seed)]
        Rules(len(players), scoring)
    except ValueError:
        raise InputError("link-damaged") from None
    seats = tuple(map(Participant, players))
    won = tuple(letter == "w" for letter in rounds if letter in "wl")
    is_solo = set(players) <= set(PLAYERS) and sum(seat.is_person for seat in seats) == 1
    is_possible = sum(won) <= _TOKENS_TO_WIN and len(won) <= (_TOKENS_TO_WIN - 1) * len(seats) + 1
    if check != _check(body) or not is_solo or not is_possible:
        raise InputError("link-damaged")
    to_beat = Score(won, rounds.endswith("a")) if won else None
    return Challenge(Lineup(seats, scoring), seeds[0], seeds[1], to_beat)
