"""Whether a hint's words and lines agree with its numbers and tell the two moves apart."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from twelve_chips.bots.evaluator import evaluator_for
from twelve_chips.bots.opponent_model import allocate_tries
from twelve_chips.bots.search import Leaf
from twelve_chips.bots.situation import situation_of
from twelve_chips.coach.analysis import Analysis
from twelve_chips.coach.estimate import CoachedSearch
from twelve_chips.coach.explanation import played_out
from twelve_chips.coach.facts import OF_THE_TRICK
from twelve_chips.coach.lines import LineFinder
from twelve_chips.coach.motives import Motive
from twelve_chips.coach.outlook import Outlook
from twelve_chips.coach.reasons import Comparison, Reason
from twelve_chips.coach.sentences import Claim
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import Rules
from twelve_chips.i18n import Words
from twelve_chips.lab.fact_check import holds
from twelve_chips.lab.seeded_round import SeededRound
from twelve_chips.work import finish

_WIDE_GAP = 0.1
_RECHECK_TRIES = 32


class ReasonCount(StrEnum):
    HINTS = "Choices"
    EQUAL = "The moves are called equal"
    LINE_AGAINST = "A line ends against its number"
    WORDS_AGAINST = "The words go against a line"
    SETTLED = "A fact holds in both lines"
    EMPTY = "Nothing is said but the move and its number"
    WIDE = "The best move leads by 10 points"
    WIDE_CHECKED = "Of those, a checked difference is named"
    WIDE_ENDING = "Of those, a checked difference in how the round ends"
    CLAIMS = "Their facts that were checked"
    HELD = "Of those facts, commoner after their own move"


class ReasonAudit(NamedTuple):
    rules: Rules
    seed: int

    def sample(self, index: int) -> Counter[ReasonCount]:
        """A hint at every choice of one seat."""
        counts: Counter[ReasonCount] = Counter()
        for view, _ in SeededRound(self.rules, self.seed, index).turns():
            if view.seat == index % self.rules.players and len(view.legal_moves()) > 1:
                analysis = Analysis(view)
                finish(analysis.run())
                counts.update(audit(analysis, finish(Comparison(analysis, "ABCD").reason())))
        return counts

    def summary(self, rounds: Sequence[Counter[ReasonCount]]) -> dict[str, object]:
        return {"counts": {name.value: sum(each[name] for each in rounds) for name in ReasonCount}}


def audit(analysis: Analysis, reason: Reason, *, rechecks: bool = True) -> Counter[ReasonCount]:
    view, advice = analysis.view, reason.advice
    lines = {move: played_out(view, line) for move, line in reason.lines.items()}
    chances = {move: analysis.verdicts[move].chance for move in lines}

    def holding(claim: Claim) -> list[int]:
        return [move for move, line in lines.items() if holds(claim.fact, view, line)]

    is_equal = advice.motive == Motive.EQUAL
    is_wide = max(chances.values()) - min(chances.values()) >= _WIDE_GAP
    rechecked = advice.claims if is_wide and rechecks else ()
    held = _commoner(analysis, rechecked, *lines) if rechecked else []
    checked = [claim for claim in held if holding(claim) == [claim.move]]
    counts = {
        ReasonCount.HINTS: True,
        ReasonCount.EQUAL: is_equal,
        ReasonCount.LINE_AGAINST: any(
            (view.seat in line.result().winners) != (chances[move] > 0.5)
            for move, line in lines.items()
        ),
        ReasonCount.WORDS_AGAINST: (is_equal and is_wide)
        or any(claim.is_shown and claim.move not in holding(claim) for claim in advice.claims),
        ReasonCount.SETTLED: any(set(holding(claim)) - {claim.move} for claim in advice.claims),
        # An aim follows a colon.
        ReasonCount.EMPTY: not (
            is_equal or advice.claims or ":" in Words("en").of(advice.sentence)
        ),
        ReasonCount.WIDE: is_wide,
        ReasonCount.WIDE_CHECKED: bool(checked),
        ReasonCount.WIDE_ENDING: any(claim.fact.kind not in OF_THE_TRICK for claim in checked),
        ReasonCount.CLAIMS: len(rechecked),
        ReasonCount.HELD: len(held),
    }
    return Counter({name: int(count) for name, count in counts.items()})


def _commoner(analysis: Analysis, claims: Sequence[Claim], *moves: int) -> list[Claim]:
    """Those that come about more often after their own move, in fresh deals and more lines."""
    view, start = analysis.view, situation_of(analysis.view)
    evaluator = finish(evaluator_for(view))
    finder = LineFinder(analysis, evaluator)
    deals = finish(CoachedSearch(view, evaluator).opponents.likely_deals(32, Chance("recheck")))
    is_far = any(claim.fact.kind not in OF_THE_TRICK for claim in claims)
    shares = {}
    for move in moves:
        verdict, tries = analysis.verdicts[move], allocate_tries(_RECHECK_TRIES, deals)
        root = Leaf((move,), start.after(move), tries, verdict.proof == "win")
        leaves = finish(finder.through_this_trick([root]))
        rounds = finish(finder.rounds(leaves, _RECHECK_TRIES)) if is_far else []
        shares[move] = Outlook(view.seat, verdict, finder.tricks(leaves), rounds).shares
    return [
        claim
        for claim in claims
        if all(
            shares[claim.move][claim.fact] > shares[m][claim.fact] for m in {*moves} - {claim.move}
        )
    ]
