"""The facts of a playout, from which reasons are built."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from twelve_chips.bots.bag import values_in
from twelve_chips.bots.situation import Situation, World
from twelve_chips.engine.rules import LIMIT, is_red
from twelve_chips.engine.scoring import winners_of

_SMALL = 5
_BIG_RED = 7
_BIG_BLUE = 10


class Kind(StrEnum):
    ENDS_ON = "ends-on"
    """The seat ends the round, and wins it with this sum, which is not over 21."""
    ENDS = "ends"
    """The seat ends the round, and wins it."""
    BEST = "best"
    """The seat wins with this sum, which is not over 21."""
    UNDER = "under"
    """The seat is not over 21."""
    ALL_OVER = "all-over"
    """Everyone is over 21, and the seat has the most."""
    BIG_HALF = "big-half"
    """The seat's halved sum beats a sum that is not halved."""
    OVER = "over"
    """The seat is over 21, and gets no token."""
    MUST_BANK = "must-bank"
    """The seat has no choice but to bank this red chip, ends over 21, and gets no token."""
    STUCK = "stuck"
    """The seat ends over 21 with this big blue chip in hand, and gets no token."""
    LOW_ON = "low-on"
    """The seat ends on this sum, which is not over 21, and gets no token."""
    LOW = "low"
    """The seat is not over 21, and gets no token."""
    BANKS_NOW = "banks-now"
    """The seat wins this trick, and has no choice but to bank this red chip."""
    TAKES_NOW = "takes-now"
    """In this trick the seat has no choice but to take this big chip into its hand."""
    SMALL_NOW = "small-now"
    """The seat wins this trick, and banks this small chip."""


OF_THE_TRICK = (Kind.BANKS_NOW, Kind.TAKES_NOW, Kind.SMALL_NOW)
_SETBACKS = (Kind.OVER, Kind.MUST_BANK, Kind.STUCK, Kind.LOW_ON, Kind.LOW, *OF_THE_TRICK[:2])


class Fact(NamedTuple):
    kind: Kind
    seat: int
    number: int = 0

    @property
    def is_a_setback(self) -> bool:
        """For its own seat."""
        return self.kind in _SETBACKS


class Playout(NamedTuple):
    """One way for a round to go on to its end, in one deal."""

    world: World
    moves: tuple[int, ...]
    winners: list[int]
    facts: frozenset[Fact]


def playout_of(scoring: str, start: Situation, world: World, moves: tuple[int, ...]) -> Playout:
    forced, end = [], start
    for move in moves:
        if end.taking and end.to_move == end.leader and _is_forced_and_hurts(end, move):
            forced.append((end.leader, move))
        end = end.after(move)
    sums = end.sums(world)
    winners = winners_of(scoring, sums)
    facts = {*facts_of_the_trick(start, moves), *_facts_of_the_end(end, world, sums, winners)}
    facts |= {
        Fact(Kind.MUST_BANK, seat, chip) for seat, chip in forced if Fact(Kind.OVER, seat) in facts
    }
    return Playout(world, moves, winners, frozenset(facts))


def facts_of_the_trick(start: Situation, moves: tuple[int, ...]) -> Iterator[Fact]:
    """What follows the first move before the next trick. The move itself is no news."""
    situation = start.after(moves[0])
    for move in moves[1:]:
        if not situation.centre:
            return
        seat = situation.to_move
        if situation.taking and seat != situation.leader:
            if move >= _BIG_RED and len(situation.moves(0)) == 1:
                yield Fact(Kind.TAKES_NOW, seat, move)
        elif situation.taking and _is_forced_and_hurts(situation, move):
            yield Fact(Kind.BANKS_NOW, seat, move)
        elif situation.taking and move <= _SMALL:
            yield Fact(Kind.SMALL_NOW, seat, move)
        situation = situation.after(move)


def _is_forced_and_hurts(situation: Situation, chip: int) -> bool:
    """A red chip that is big, or that keeps a smaller blue one out of reach."""
    hurts = is_red(chip) and (chip >= _BIG_RED or min(situation.centre) < chip)
    return hurts and len(situation.moves(0)) == 1


def _facts_of_the_end(
    end: Situation, world: World, sums: tuple[int, ...], winners: list[int]
) -> Iterator[Fact]:
    for seat, total in enumerate(sums):
        if total <= LIMIT:
            yield Fact(Kind.UNDER, seat)
        if seat in winners:
            if seat == end.leader:
                yield Fact(Kind.ENDS, seat)
            if total > LIMIT:
                yield Fact(Kind.ALL_OVER if min(sums) > LIMIT else Kind.BIG_HALF, seat)
            else:
                yield Fact(Kind.BEST, seat, total)
                if seat == end.leader:
                    yield Fact(Kind.ENDS_ON, seat, total)
        elif total > LIMIT:
            yield Fact(Kind.OVER, seat)
            for chip in values_in(end.hand(seat, world[seat])):
                # Named only if the other three chips would have been safe.
                if chip >= _BIG_BLUE and total - chip < LIMIT:
                    yield Fact(Kind.STUCK, seat, chip)
        else:
            yield Fact(Kind.LOW, seat)
            yield Fact(Kind.LOW_ON, seat, total)
