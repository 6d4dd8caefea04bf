"""One round between named players, played to its end or to a forfeit."""

from collections.abc import Sequence
from pathlib import Path
from time import process_time
from typing import NamedTuple

from twelve_chips.bots import LEVELS
from twelve_chips.contests.messages import BotError
from twelve_chips.contests.rounds import ContestRound, DealRotation
from twelve_chips.engine.record import Participant, Record
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import View
from twelve_chips.lab.bot_process import described, is_bot_file, process_for
from twelve_chips.lab.players import STATELESS, Player, make_player
from twelve_chips.records.validation import NAME_LIMIT, clean_name

MoveCache = dict[tuple[str, View], tuple[int, float]]
"""The seatings of a deal often begin alike, so one of our bots is asked each thing only once."""


class Forfeit(NamedTuple):
    seat: int
    cause: str


class PlayedRound(NamedTuple):
    players: tuple[str, ...]
    record: Record
    winners: list[int]
    """After a forfeit, everyone else."""
    challenger: int
    share: float
    """The challenger's, of the win."""
    forfeit: Forfeit | None
    seconds: list[list[float]]
    """By seat, the processor time of each choice."""


def _participant(player: str) -> Participant:
    if player in LEVELS:
        return Participant(player)
    name = Path(player).stem if player.endswith(".py") else player.rpartition(":")[2]
    return Participant(name=clean_name(name)[:NAME_LIMIT].strip())


def _choice(name: str, player: Player, view: View, cache: MoveCache) -> tuple[int, float]:
    if name not in STATELESS or (name, view) not in cache:
        started = process_time()
        cache[name, view] = player.choose(view), process_time() - started
    return cache[name, view]


def play_round(
    names: Sequence[str], rules: Rules, rotation: DealRotation, limit: float, cache: MoveCache
) -> PlayedRound:
    """`limit` is the seconds that a bot from a file has for each answer."""
    round_, forfeit = ContestRound(rules, rotation), None
    seconds: list[list[float]] = [[] for _ in names]
    ours = {
        seat: make_player(name, rotation.seeds[seat])
        for seat, name in enumerate(names)
        if not is_bot_file(name)
    }
    for view in round_.choices():
        seat, name = view.seat, names[view.seat]
        try:
            if seat in ours:
                move, took = _choice(name, ours[seat], view, cache)
            else:
                move, took = process_for(name).choose(view, round_.first_seed(seat), limit)
        except BotError as error:
            round_.forfeiter, forfeit = seat, Forfeit(seat, described(error.fault, view))
        else:
            seconds[seat].append(took)
            round_.apply(move)
    record = round_.record(tuple(map(_participant, names)))
    return PlayedRound(
        tuple(names), record, round_.winners, rotation.challenger, round_.share, forfeit, seconds
    )
