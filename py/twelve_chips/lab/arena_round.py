"""One round between named players, played to its end or to a forfeit."""

from collections.abc import Sequence
from time import process_time
from typing import NamedTuple

from twelve_chips.bots import LEVELS
from twelve_chips.engine.deal import Deal
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import View
from twelve_chips.lab.bot_process import BotError, is_bot_file, process_for
from twelve_chips.lab.players import STATELESS, Player, make_player
from twelve_chips.records.validation import NAME_LIMIT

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
    forfeit: Forfeit | None
    seconds: list[list[float]]
    """By seat, the processor time of each choice."""


def _participant(player: str) -> Participant:
    return (
        Participant(player)
        if player in LEVELS
        else Participant(name=player.rpartition(":")[2][:NAME_LIMIT])
    )


def _choice(name: str, player: Player, view: View, cache: MoveCache) -> tuple[int, float]:
    if name not in STATELESS or (name, view) not in cache:
        started = process_time()
        cache[name, view] = player.choose(view), process_time() - started
    return cache[name, view]


def play_round(
    names: Sequence[str],
    seeds: Sequence[int],
    rules: Rules,
    deal: Deal,
    limit: float,
    cache: MoveCache,
) -> PlayedRound:
    """`limit` is the seconds that a bot from a file has for each answer."""
    round_, seats = Round(rules, deal), range(rules.players)
    seconds: list[list[float]] = [[] for _ in seats]
    players: dict[int, Player] = {}
    seat, forfeit = 0, None
    try:
        for seat in seats:
            if is_bot_file(names[seat]):
                process_for(names[seat]).new_bot(seat, seeds[seat], limit)
            else:
                players[seat] = make_player(names[seat], seeds[seat])
        while moves := round_.legal_moves():
            seat, move = round_.to_move, moves[0]
            if len(moves) > 1:
                name, view = names[seat], round_.view(seat)
                if seat in players:
                    move, took = _choice(name, players[seat], view, cache)
                else:
                    move, took = process_for(name).choose(view, limit)
                seconds[seat].append(took)
            round_.apply(move)
        winners = round_.result().winners
    except BotError as error:
        forfeit, winners = Forfeit(seat, str(error)), [each for each in seats if each != seat]
    round_record = RoundRecord(deal, tuple(step.chip for step in round_.view(0).steps))
    record = Record(rules, tuple(map(_participant, names)), (0,) * rules.players, (round_record,))
    return PlayedRound(tuple(names), record, winners, forfeit, seconds)
