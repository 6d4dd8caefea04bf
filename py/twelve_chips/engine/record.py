"""A match as its set-up, deals and moves. Saves, links, texts and reviews are all this."""

from typing import NamedTuple

from twelve_chips.engine.deal import Deal
from twelve_chips.engine.rules import Rules

PERSON = "person"
FACES = 24


class Participant(NamedTuple):
    """Who sits in a seat."""

    player: str = PERSON
    """`PERSON` or a bot's level."""
    name: str = ""
    face: int = 0
    """From 1 to `FACES` if one was picked. Links and texts do not carry it."""

    @property
    def is_person(self) -> bool:
        return self.player == PERSON


class RoundRecord(NamedTuple):
    deal: Deal
    moves: tuple[int, ...] = ()


class Handover(NamedTuple):
    """At a table with friends, a bot has played on for a person who went."""

    seat: int
    round_index: int
    level: str
    name: str
    is_dealt_again: bool = False


class Record(NamedTuple):
    rules: Rules
    seats: tuple[Participant, ...]
    head_start: tuple[int, ...]
    """Tokens held before the first round here: not zero in a game begun from a position."""
    rounds: tuple[RoundRecord, ...] = ()
    assisted: bool = False
    daily: str = ""
    """The date, for a deal of the day."""
    handovers: tuple[Handover, ...] = ()
    """Links and texts carry them as comments."""

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    def until(self, round_index: int, moves: int) -> "Record":
        last = self.rounds[round_index]
        cut = last._replace(moves=last.moves[:moves])
        return self._replace(rounds=(*self.rounds[:round_index], cut))
