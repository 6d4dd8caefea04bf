"""How long a hint takes, how often its reason says nothing, and whether what it says holds."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from time import process_time
from typing import NamedTuple

from twelve_chips.bots.evaluator import evaluator_for
from twelve_chips.coach.analysis import Analysis, Verdicts, best_move
from twelve_chips.coach.claims import MoveEvidence
from twelve_chips.coach.facts import Fact
from twelve_chips.coach.playouts import PlayoutSampler
from twelve_chips.coach.reasons import Motive, Reason, explain, rival_of
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import View
from twelve_chips.lab.seeded_round import SeededRound
from twelve_chips.work import T, Work, finish

_WIDE_GAP = 0.2
_RECHECK_TRIES = 100
_HINTS_PER_RECHECK = 5


class ReasonCount(StrEnum):
    HINTS = "Hints"
    EQUAL = "The moves are called equal"
    GENERIC = "Only a generic sentence"
    WIDE = "Hints whose two moves differ by 20 points or more"
    WIDE_GENERIC = "Of those, only a generic sentence"
    CLAIMS = "Claims tried again on a larger sample"
    HELD = "Of those, more often true after their own move"


class ReasonSample(NamedTuple):
    counts: Counter[ReasonCount]
    hints: list[float]
    """In seconds, as are the slices."""
    slices: list[float]


class ReasonAudit(NamedTuple):
    rules: Rules
    seed: int

    def sample(self, index: int) -> ReasonSample:
        """A hint at every choice of one seat."""
        found = ReasonSample(Counter(), [], [])
        for view, _ in SeededRound(self.rules, self.seed, index).turns():
            if view.seat == index % self.rules.players and len(view.legal_moves()) > 1:
                slices: list[float] = []
                verdicts, moves, reason = finish(_timed(_hint(view), slices))
                found.hints.append(sum(slices))
                found.slices.extend(slices)
                is_rechecked = (index + len(found.hints)) % _HINTS_PER_RECHECK == 0
                found.counts.update(_counted(verdicts, moves, reason))
                if is_rechecked:
                    found.counts.update(_rechecked(view, verdicts, moves, reason))
        return found

    def summary(self, rounds: Sequence[ReasonSample]) -> dict[str, object]:
        hints = [seconds for each in rounds for seconds in each.hints]
        slices = [seconds for each in rounds for seconds in each.slices]
        return {
            "counts": {
                name.value: sum(each.counts[name] for each in rounds) for name in ReasonCount
            },
            "hint_ms": [round(_milliseconds(hints, share)) for share in (0.5, 0.95, 1)],
            "slice_ms": [round(_milliseconds(slices, share), 1) for share in (0.999, 1)],
        }


def _hint(view: View) -> Work[tuple[Verdicts, tuple[int, int], Reason]]:
    verdicts = yield from Analysis(view).run()
    best = best_move(verdicts)
    rival = rival_of(verdicts, best) or best
    reason = yield from explain(view, verdicts, best, rival, "ABCD")
    return verdicts, (best, rival), reason


def _timed(work: Work[T], slices: list[float]) -> Work[T]:
    while True:
        started = process_time()
        try:
            next(work)
        except StopIteration as done:
            answer: T = done.value
            return answer
        finally:
            slices.append(process_time() - started)
        yield


def _counted(verdicts: Verdicts, moves: tuple[int, int], reason: Reason) -> dict[ReasonCount, int]:
    is_wide = verdicts[moves[0]].chance - verdicts[moves[1]].chance >= _WIDE_GAP
    is_generic = reason.motive == Motive.GENERIC
    return {
        ReasonCount.HINTS: 1,
        ReasonCount.EQUAL: int(reason.motive == Motive.EQUAL),
        ReasonCount.GENERIC: int(is_generic),
        ReasonCount.WIDE: int(is_wide),
        ReasonCount.WIDE_GENERIC: int(is_wide and is_generic),
    }


def _rechecked(
    view: View, verdicts: Verdicts, moves: tuple[int, int], reason: Reason
) -> Counter[ReasonCount]:
    """A claim that a thing can happen at all rests on its line, so only the others are tried."""
    claims = {
        side: claim.fact
        for side, claim in enumerate(reason.claims)
        if claim and claim.certainty != "possible"
    }
    if not claims:
        return Counter()
    sampler = PlayoutSampler(view, finish(evaluator_for(view)))

    def shares(move: int) -> dict[Fact, float]:
        is_win = verdicts[move].proof == "win"
        sample = finish(sampler.sample(move, _RECHECK_TRIES, is_win=is_win))
        trick = finish(sampler.trick(move, _RECHECK_TRIES, is_win=is_win))
        return MoveEvidence(move, verdicts[move], sample, [], trick).shares()

    both = [shares(move) for move in moves]
    held = sum(both[side].get(f, 0) > both[1 - side].get(f, 0) for side, f in claims.items())
    return Counter({ReasonCount.CLAIMS: len(claims), ReasonCount.HELD: held})


def _milliseconds(seconds: list[float], quantile: float) -> float:
    return 1000 * sorted(seconds)[round(quantile * (len(seconds) - 1))]
