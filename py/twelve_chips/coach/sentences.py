"""Putting a comparison of two moves into phrases."""

from collections.abc import Sequence

from twelve_chips.coach.claims import Certainty, Claim, MoveEvidence
from twelve_chips.coach.facts import Fact, Kind
from twelve_chips.i18n import Phrase, phrase

Names = Sequence[Phrase | str]

_SAY_BUST = (Kind.OVER, Kind.MUST_BANK, Kind.STUCK, Kind.ALL_OVER)
"""Under `halve` nobody goes bust, so these have other words."""


def clause(
    side: MoveEvidence, claim: Claim | None, standing: str, scoring: str, names: Names
) -> Phrase:
    """One move's half of a reason. `standing` is "better" or "worse"."""
    frame = side.verdict.proof or standing
    if claim is None:
        return phrase(f"why.{frame}", chip=side.move)
    if side.verdict.proof is None and claim.certainty in (Certainty.ALWAYS, Certainty.LIKELY):
        frame = "with"
    fact = fact_phrase(claim.fact, scoring, names)
    return phrase(f"why.{frame}.{claim.certainty}", chip=side.move, fact=fact)


def fact_phrase(fact: Fact, scoring: str, names: Names) -> Phrase:
    wording = wording_of(fact.kind, scoring)
    return phrase(f"why.fact.{wording}", who=names[fact.seat], number=fact.number)


def wording_of(kind: Kind, scoring: str) -> str:
    return f"{kind}.{scoring}" if kind in _SAY_BUST else kind
