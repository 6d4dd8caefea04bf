"""Ways on from a table that cannot go on: against bots, or at a new table."""

from typing import NamedTuple

from twelve_chips.engine.deal import Deal
from twelve_chips.engine.match import Match, fresh_seed
from twelve_chips.engine.record import Handover, Record, RoundRecord
from twelve_chips.match.new_match import STAND_IN, new_match
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.save_format import Save


class Opening(NamedTuple):
    """What a host opens a table with."""

    lineup: Lineup
    relays: tuple[str, ...]
    past: tuple[RoundRecord, ...] = ()
    replaces: str = ""
    """The topic of the table that the `past` comes from, which goes once this one is open."""


def finished_rounds(record: Record) -> int:
    return len(Match.from_record(record).round_winners) if record.rounds else 0


def against_bots(record: Record, own: int, started: str, *, is_dealt_again: bool) -> Save:
    """A bot takes each friend's seat, and the record keeps their name."""
    handovers = {each.seat: each for each in record.handovers if each.seat != own}
    seats, index = list(record.seats), finished_rounds(record)
    for seat in record.people:
        if seat != own:
            given = Handover(seat, index, STAND_IN.player, seats[seat].name, is_dealt_again)
            seats[seat] = STAND_IN._replace(player=handovers.setdefault(seat, given).level)
    record = record._replace(seats=tuple(seats), handovers=tuple(handovers.values()))
    rounds = record.rounds or new_match(Lineup.of(record), started).match.record.rounds
    return Save(
        Match.from_record(record._replace(rounds=rounds), fresh_seed()), fresh_seed(), started
    )


def as_host(record: Record, own: int, relays: tuple[str, ...]) -> Opening:
    """The finished rounds, with the table turned so that this player has the first seat."""
    players = record.rules.players
    past = tuple(
        RoundRecord(Deal(hands[own:] + hands[:own], (leader - own) % players), moves)
        for (hands, leader), moves in record.rounds[: finished_rounds(record)]
    )
    seats = record.seats[own:] + record.seats[:own]
    return Opening(Lineup.of(record)._replace(seats=seats), relays, past)
