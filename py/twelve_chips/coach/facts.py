"""The facts of a playout, from which reasons are built."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from twelve_chips.bots.bag import chips_in, values_in
from twelve_chips.bots.situation import Situation, World
from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT, is_red
from twelve_chips.engine.scoring import winners_of

SMALL, BIG_RED, BIG_BLUE = 5, 7, 10
_LEAST_SUMS = (0, 1, 3, 6, 9)
"""The least that so many chips can add up to."""
ANY = 0
"""As a fact's number: whichever chip or sum it is."""


class Kind(StrEnum):
    # Of the trick under way.
    WINS = "wins"
    LOSES = "loses"
    LAST = "last"
    """The seat ends the round with this trick."""
    BANKS = "banks"
    BANKS_SMALL = "banks-small"
    BANKS_BIG = "banks-big"
    HAS_TO_BANK = "has-to-bank"
    """The seat wins the trick, and this is the only chip that it may take."""
    ONLY_BIG = "only-big"
    """The seat wins the trick, and every chip that it may take is big."""
    PICKS = "picks"
    PICKS_BIG = "picks-big"
    SHEDS = "sheds"
    """The seat takes a chip that is so much smaller than the one that it plays now."""
    FEEDS = "feeds"
    """A rival has to bank the red chip that the seat plays."""

    # Of the round's end, for a seat that gets a token.
    WINS_LOW = "wins-low"
    """Its sum is not over 21."""
    ALONE_LOW = "alone-low"
    """It is the only seat that is not over 21."""
    ENDS = "ends"
    """It ends the round."""
    ENDS_LOW = "ends-low"
    """It ends the round, and is not over 21."""
    ENDS_WITH = "ends-with"
    """It does so by winning a later trick with this chip."""
    ALL_OVER = "all-over"
    """Everyone is over 21."""
    BIG_HALF = "big-half"
    """Its halved sum beats a sum that is not halved."""

    # For a seat that gets none.
    OVER = "over"
    """It is over 21."""
    BUST = "bust"
    """It is over 21, and the winner is not."""
    SHORT = "short"
    """It is over 21, and so is the winner, with more."""
    LOW = "low"
    """It is not over 21."""
    MUST_BANK = "must-bank"
    """It is over 21, and had no choice but to bank this red chip."""
    STUCK = "stuck"
    """It is over 21, with this big blue chip in hand."""


OF_THE_TRICK = frozenset(list(Kind)[: list(Kind).index(Kind.WINS_LOW)])


class Fact(NamedTuple):
    kind: Kind
    seat: int
    number: int = ANY
    """A chip, or for a kind that names none, the seat's final sum."""


class Playout(NamedTuple):
    """One way for a round to go on to its end, in one deal."""

    world: World
    moves: tuple[int, ...]
    winners: list[int]
    facts: frozenset[Fact]


def playout_of(scoring: str, start: Situation, world: World, moves: tuple[int, ...]) -> Playout:
    forced, end, last_play = [], start, 0
    for place, move in enumerate(moves):
        if end.taking and end.to_move == end.leader:
            last_play = end.centre[-1] if place >= trick_length(start) else 0
            if _is_forced_and_hurts(end, move):
                forced.append((end.leader, move))
        end = end.after(move)
    sums = end.sums(world)
    winners = winners_of(scoring, sums)
    facts = {*facts_of_the_trick(start, moves), *_facts_of_the_end(end, world, sums, winners)}
    facts |= {
        Fact(Kind.MUST_BANK, seat, chip) for seat, chip in forced if Fact(Kind.OVER, seat) in facts
    }
    if last_play and Fact(Kind.ENDS_LOW, end.leader) in facts:
        facts.add(Fact(Kind.ENDS_WITH, end.leader, last_play))
    return Playout(world, moves, winners, frozenset(facts))


def is_bound_to_go_over(bank: tuple[int, ...]) -> bool:
    return sum(bank) + _LEAST_SUMS[CHIPS_PER_SEAT - len(bank)] > LIMIT


def trick_length(start: Situation) -> int:
    """The moves that are left in the trick under way."""
    return len(start.centre) if start.taking else 2 * len(start.shown) - len(start.centre)


def facts_of_the_trick(start: Situation, moves: tuple[int, ...]) -> Iterator[Fact]:
    """`moves` go at least to its end."""
    situation, mover = start, start.to_move
    for move in moves[: trick_length(start)]:
        seat = situation.to_move
        if situation.taking and seat == situation.leader:
            takes = situation.moves(0)
            holds = {
                Kind.WINS: True,
                Kind.BANKS_SMALL: move <= SMALL,
                Kind.BANKS_BIG: move >= BIG_RED,
                Kind.ONLY_BIG: takes[0] >= BIG_RED,
            }
            yield from (Fact(kind, seat) for kind in holds if holds[kind])
            yield Fact(Kind.BANKS, seat, move)
            if len(takes) == 1:
                yield Fact(Kind.HAS_TO_BANK, seat, move)
                if seat != mover and move == moves[0] and is_red(move):
                    yield Fact(Kind.FEEDS, mover)
        elif situation.taking:
            yield from (Fact(Kind.LOSES, seat), Fact(Kind.PICKS, seat, move))
            if move >= BIG_BLUE:
                yield Fact(Kind.PICKS_BIG, seat)
        if situation.taking and seat == mover and not start.taking and move < moves[0]:
            yield Fact(Kind.SHEDS, seat, moves[0] - move)
        situation = situation.after(move)
    if len(chips_in(situation.banks[situation.leader])) == CHIPS_PER_SEAT:
        yield Fact(Kind.LAST, situation.leader)


def _is_forced_and_hurts(situation: Situation, chip: int) -> bool:
    """A red chip that is big, or that keeps a smaller blue one out of reach."""
    hurts = is_red(chip) and (chip >= BIG_RED or min(situation.centre) < chip)
    return hurts and len(situation.moves(0)) == 1


def _facts_of_the_end(
    end: Situation, world: World, sums: tuple[int, ...], winners: list[int]
) -> Iterator[Fact]:
    is_won_low = any(sums[seat] <= LIMIT for seat in winners)
    for seat, total in enumerate(sums):
        if seat in winners and total > LIMIT:
            kinds = [Kind.ALL_OVER if min(sums) > LIMIT else Kind.BIG_HALF]
            kinds += [Kind.ENDS] * (seat == end.leader)
        elif seat in winners:
            kinds = [Kind.WINS_LOW, *[Kind.ENDS, Kind.ENDS_LOW] * (seat == end.leader)]
            kinds += [Kind.ALONE_LOW] * (sum(each <= LIMIT for each in sums) == 1)
        elif total > LIMIT:
            kinds = [Kind.OVER, Kind.BUST if is_won_low else Kind.SHORT]
            for chip in values_in(end.hand(seat, world[seat])):
                # Named only if the other three chips would have been safe.
                if chip >= BIG_BLUE and total - chip < LIMIT:
                    yield Fact(Kind.STUCK, seat, chip)
        else:
            kinds = [Kind.LOW]
        for kind in kinds:
            yield from (Fact(kind, seat), Fact(kind, seat, total))
