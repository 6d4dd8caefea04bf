"""Naming a puzzle's idea, from its solution and from the refutation of the tempting move."""

from collections.abc import Iterator

from twelve_chips.bots.situation import Situation
from twelve_chips.coach.facts import Fact, Kind, Playout
from twelve_chips.coach.motives import Motive
from twelve_chips.features.puzzles.puzzle import SOLVER

_BIG_BLUE = 10


def motive_of(start: Situation, won: Playout, lost: Playout) -> Motive:
    """The first that fits, the most particular first."""
    gains, harms = won.facts - lost.facts, lost.facts - won.facts
    own_sums = [_end(start, each).sums(each.world)[SOLVER] for each in (won, lost)]
    is_about_a_big_chip = max(won.moves[0], lost.moves[0]) >= _BIG_BLUE
    fits = {
        Motive.ALL_OVER: Fact(Kind.ALL_OVER, SOLVER) in won.facts,
        Motive.BIG_HALF: Fact(Kind.BIG_HALF, SOLVER) in won.facts,
        Motive.FORCE_RED: any(
            Fact(Kind.MUST_BANK, rival, chip) in gains and rival in lost.winners
            for rival, chip in _fed(start, won)
        ),
        Motive.DODGE_RED: _has(harms, Kind.MUST_BANK, [SOLVER]),
        Motive.BIG_CHIP: is_about_a_big_chip
        and (_has(harms, Kind.STUCK, [SOLVER]) or _has(gains, Kind.STUCK, lost.winners)),
        Motive.FINISH: Fact(Kind.ENDS, SOLVER) in won.facts and _end(start, lost).leader != SOLVER,
        Motive.STAY_UNDER: Fact(Kind.OVER, SOLVER) in harms,
        Motive.BEST_SUM: own_sums[0] > own_sums[1],
    }
    return next((motive for motive, does_fit in fits.items() if does_fit), Motive.STOP_RIVAL)


def _has(facts: frozenset[Fact], kind: Kind, seats: list[int]) -> bool:
    return any(fact.kind == kind and fact.seat in seats for fact in facts)


def _end(situation: Situation, playout: Playout) -> Situation:
    for move in playout.moves:
        situation = situation.after(move)
    return situation


def _fed(situation: Situation, playout: Playout) -> Iterator[tuple[int, int]]:
    """Each rival who banks a chip that the solver played in that trick, with the chip."""
    played = None
    for move in playout.moves:
        seat = situation.to_move
        if not situation.taking and seat == SOLVER:
            played = move
        elif situation.taking and seat == situation.leader != SOLVER and move == played:
            yield seat, move
        situation = situation.after(move)
