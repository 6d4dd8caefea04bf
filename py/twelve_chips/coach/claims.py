"""Choosing what to say of each of two moves: what tells it from the other, and how surely."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from twelve_chips.coach.analysis import Verdict
from twelve_chips.coach.facts import OF_THE_TRICK, Fact, Kind, Playout
from twelve_chips.coach.playouts import TRICK_TRIES, Sample

_LIKELY = 0.65
_UNLIKELY = 0.4
_CLEAR_LEAD = 0.25
_SIGNIFICANCE = 1.7
"""A lead's square times the tries must reach this: about two standard errors."""

# How much a fact teaches: a cause beats a result, and a number beats none.
_INTEREST = {
    Kind.MUST_BANK: 1.5,
    Kind.ALL_OVER: 1.45,
    Kind.ENDS_ON: 1.35,
    Kind.BIG_HALF: 1.3,
    Kind.BEST: 1.25,
    Kind.STUCK: 1.2,
    Kind.ENDS: 1.15,
    Kind.LOW_ON: 1.1,
    Kind.OVER: 1.0,
    Kind.UNDER: 0.9,
    Kind.LOW: 0.9,
    Kind.BANKS_NOW: 0.6,
    Kind.SMALL_NOW: 0.4,
    Kind.TAKES_NOW: 0.35,
}


class Certainty(StrEnum):
    ALWAYS = "always"
    """In every line of every deal that fits."""
    IF_KEPT = "if-kept"
    """In every line in which the seat keeps its sure win."""
    LIKELY = "likely"
    """In most of the sampled lines, and in few after the other move."""
    LIKELIER = "likelier"
    """In clearly more of the sampled lines than after the other move."""
    POSSIBLE = "possible"
    """In some line, and by the other move's proof not after that one."""


class Claim(NamedTuple):
    fact: Fact
    certainty: Certainty


class MoveEvidence(NamedTuple):
    """One of the two moves, with what was found of it."""

    move: int
    verdict: Verdict
    sample: Sample
    examples: list[Playout]
    """Playouts that end won after the better move and lost after the worse, if any were found."""
    trick: dict[Fact, float]
    """How often each fact of this trick comes about, by a wider sample than the playouts."""

    @property
    def tries(self) -> int:
        return sum(tries for _, tries in self.sample)

    def shares(self) -> dict[Fact, float]:
        counts: Counter[Fact] = Counter()
        for playout, tries in self.sample:
            counts.update({fact: tries for fact in playout.facts if fact.kind not in OF_THE_TRICK})
        total = self.tries
        return {fact: count / total for fact, count in counts.items()} | self.trick


def claims_for(side: MoveEvidence, other: MoveEvidence, viewer: int) -> list[Claim]:
    """What is so after this move and not after the other, the most telling first."""
    is_better = side.verdict.chance > other.verdict.chance
    here, there = side.shares(), other.shares()
    # A rival's setback matters only if that rival wins after the other move.
    threats = {seat for playout in other.examples for seat in playout.winners}
    scored = []
    for fact in sorted({fact for playout in side.examples for fact in playout.facts}):
        if (fact.is_a_setback != (fact.seat == viewer)) != is_better:
            continue
        if fact.is_a_setback and fact.seat != viewer and fact.seat not in threats:
            continue
        if fact.kind == Kind.SMALL_NOW and fact.seat != viewer:
            continue
        share, other_share = here.get(fact, 0), there.get(fact, 0)
        is_near = fact.kind in OF_THE_TRICK
        lead, tries = share - other_share, TRICK_TRIES if is_near else side.tries
        leads = lead >= _CLEAR_LEAD and lead * lead * tries >= _SIGNIFICANCE
        # Every other fact about the viewer says who gets the token, so a proof rules it out.
        is_ruled_out = other.verdict.proof and fact.seat == viewer and fact.kind != Kind.UNDER
        is_ruled_out = is_ruled_out and not is_near
        if share >= _LIKELY and other_share <= _UNLIKELY and (leads or is_ruled_out):
            certainty, weight = Certainty.LIKELY, 1.0
        elif is_ruled_out:
            certainty, weight = Certainty.POSSIBLE, 0.7
        elif leads:
            certainty, weight = Certainty.LIKELIER, 0.7
        else:
            continue
        score = weight * _INTEREST[fact.kind] * (lead + 0.1)
        scored.append((score * (1.1 if fact.seat == viewer else 1), Claim(fact, certainty)))
    return [claim for _, claim in sorted(scored, key=lambda pair: -pair[0])]
