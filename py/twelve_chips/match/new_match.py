"""The ways in which a match begins."""

from twelve_chips.engine.match import Match, fresh_seed, seeded_deal
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.save_format import Save

STAND_IN = Participant("medium")


def new_match(lineup: Lineup, now: str, seed: int | None = None, daily: str = "") -> Save:
    """With a seed, the bots too repeat themselves."""
    bot_seed = fresh_seed() if seed is None else 0
    seed = fresh_seed() if seed is None else seed
    first = RoundRecord(seeded_deal(lineup.rules, seed, 0))
    record = Record(lineup.rules, lineup.seats, (0,) * len(lineup.seats), (first,), daily=daily)
    return Save(Match.from_record(record, seed), bot_seed, now)


def practice_match(position: Record, now: str) -> Save:
    given = sum(len(each.moves) for each in position.rounds)
    return Save(Match.from_record(position, fresh_seed()), fresh_seed(), now, given)


def alone_at(record: Record, own: int) -> Record:
    """The record with a person in this seat and a bot in every other."""
    seats = [STAND_IN if seat.is_person else seat for seat in record.seats]
    seats[own] = Participant()
    return record._replace(seats=tuple(seats), daily="")
