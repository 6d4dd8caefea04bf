"""The coach's proofs against a brute-force search, and its plays against its takes."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from twelve_chips.coach.analysis import Verdicts, analyse, best_move
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import Phase, View
from twelve_chips.lab.brute import BruteForce, TooBigError
from twelve_chips.lab.seeded_round import SeededRound

_LIMIT = 20_000
_LATE_BANK = 2
_FAR_APART = 0.1


class ProofCount(StrEnum):
    ROUNDS = "Rounds"
    KNOWN = "Proofs checked, all hands known"
    HIDDEN = "Proofs checked, some chips hidden"
    REFUTED = "Proofs refuted"
    UNCHECKED = "Proofs too big to check"
    MISSED_KNOWN = "Certain moves left as estimates, all hands known"
    MISSED_HIDDEN = "Certain moves left as estimates, some chips hidden"
    FORCED = "Decisions with a forced win"
    HINT_MISSED = "Forced wins missed by the hint"
    MASTER_MISSED = "Forced wins missed by `master`"
    PAIRS = "Plays followed at once by the same seat's take"
    APART = "Of those, over 10 points from the best take"


class ProofAudit(NamedTuple):
    rules: Rules
    seed: int

    def sample(self, index: int) -> Counter[ProofCount]:
        counts = Counter([ProofCount.ROUNDS])
        turns = list(SeededRound(self.rules, self.seed, index).turns())
        found: dict[View, Verdicts] = {}

        def verdicts_of(view: View) -> Verdicts:
            if view not in found:
                found[view] = analyse(view)
            return found[view]

        for view, move in turns:
            if len(view.legal_moves()) > 1 and _is_worth_checking(view):
                counts += audit(view, verdicts_of(view), move)
        for (play, _), (take, _) in pairwise(turns):
            if (play.phase, take.phase, play.seat) == (Phase.PLAY, Phase.TAKE, take.seat):
                best = max(verdict.chance for verdict in verdicts_of(take).values())
                counts[ProofCount.PAIRS] += 1
                played = verdicts_of(play)[take.steps[-1].chip]
                counts[ProofCount.APART] += abs(played.chance - best) > _FAR_APART
        return counts

    def summary(self, rounds: Sequence[Counter[ProofCount]]) -> dict[str, object]:
        return {"counts": {name.value: sum(each[name] for each in rounds) for name in ProofCount}}


def audit(view: View, verdicts: Verdicts, masters_move: int) -> Counter[ProofCount]:
    """With three players and all hands known, the brute force never gives up."""
    counts: Counter[ProofCount] = Counter()
    brute = BruteForce(view, _LIMIT)
    is_known = len(brute.possible) == 1
    if is_known and view.rules.players == 3:
        brute = BruteForce(view)
    truths = {}
    for move in sorted(verdicts, key=lambda move: verdicts[move].proof is None):
        proof = verdicts[move].proof
        try:
            truths[move] = brute.proof(move)
        except TooBigError:
            counts[ProofCount.UNCHECKED] += proof is not None
            continue
        if proof:
            counts[ProofCount.KNOWN if is_known else ProofCount.HIDDEN] += 1
            counts[ProofCount.REFUTED] += proof != truths[move]
        elif truths[move]:
            counts[ProofCount.MISSED_KNOWN if is_known else ProofCount.MISSED_HIDDEN] += 1
    if "win" in truths.values():
        counts[ProofCount.FORCED] += 1
        counts[ProofCount.HINT_MISSED] += truths.get(best_move(verdicts), "win") != "win"
        counts[ProofCount.MASTER_MISSED] += truths.get(masters_move, "win") != "win"
    return counts


def _is_worth_checking(view: View) -> bool:
    """Early in a round with hidden chips, the brute force would only give up."""
    if max(map(len, view.banks)) >= _LATE_BANK + (view.rules.players == 4):
        return True
    return view.rules.players == 3 and len(BruteForce(view).possible) == 1
