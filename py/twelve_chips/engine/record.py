"""A match as its set-up, deals and moves. Saves, links, texts and reviews are all this."""

from typing import NamedTuple

from twelve_chips.engine.deal import Deal
from twelve_chips.engine.match import match_winners, tokens_after
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import View

PERSON = "person"


class Seat(NamedTuple):
    player: str = PERSON
    """`PERSON` or a bot's level."""
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.player == PERSON


class RoundRecord(NamedTuple):
    deal: Deal
    moves: tuple[int, ...] = ()


class Record(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    head_start: tuple[int, ...]
    """Tokens held before the first round here: not zero in a game begun from a position."""
    rounds: tuple[RoundRecord, ...] = ()
    assisted: bool = False
    daily: str = ""
    """The date, for a deal of the day."""

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    def until(self, round_index: int, moves: int) -> "Record":
        last = self.rounds[round_index]
        cut = last._replace(moves=last.moves[:moves])
        return self._replace(rounds=(*self.rounds[:round_index], cut))


class Replay:
    """A record with at least one round, played out, and able to go on. It holds hidden state."""

    def __init__(self, record: Record) -> None:
        self.record = record._replace(rounds=())
        self.round_winners: list[list[int]] = []
        self._tokens_before = record.head_start
        for deal, moves in record.rounds:
            self.deal(deal)
            for chip in moves:
                self.apply(chip)

    def deal(self, deal: Deal) -> None:
        if self.record.rounds:
            if self.round.phase != "over" or self.winners or deal.leader != self.next_leader:
                raise ValueError("a round follows a finished one, and the next seat leads it")
            self._tokens_before = self.tokens
        self.round: Round = Round(self.record.rules, deal)
        self.record = self.record._replace(rounds=(*self.record.rounds, RoundRecord(deal)))

    def apply(self, chip: int) -> None:
        self.round.apply(chip)
        *earlier, (deal, moves) = self.record.rounds
        self.record = self.record._replace(rounds=(*earlier, RoundRecord(deal, (*moves, chip))))
        if self.round.phase == "over":
            self.round_winners.append(self.round.result().winners)

    @property
    def next_leader(self) -> int:
        return (self.record.rounds[-1].deal.leader + 1) % self.record.rules.players

    @property
    def tokens(self) -> tuple[int, ...]:
        return tokens_after(self._tokens_before, self.round)

    @property
    def winners(self) -> list[int]:
        return match_winners(self.tokens)

    def view(self, seat: int) -> View:
        return self.round.view(seat)._replace(tokens=self.tokens)


def views_of(record: Record, round_index: int, seat: int) -> list[View]:
    """A seat's view before each move of a round, and after the last."""
    replay = Replay(record.until(round_index, 0))
    views = [replay.view(seat)]
    for chip in record.rounds[round_index].moves:
        replay.apply(chip)
        views.append(replay.view(seat))
    return views
