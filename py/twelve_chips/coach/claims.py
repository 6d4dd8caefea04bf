"""Choosing what to say of each of two moves: what tells it from the other, and how surely."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from twelve_chips.coach.analysis import Verdict
from twelve_chips.coach.facts import Course, Fact, Kind
from twelve_chips.coach.lines import Sample

_LIKELY = 0.65
_UNLIKELY = 0.4
_CLEAR_LEAD = 0.25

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


class Side(NamedTuple):
    """One of the two moves, with what was found of it."""

    move: int
    verdict: Verdict
    sample: Sample
    examples: list[Course]
    """The courses that end as the comparison says: won after the better move, else lost."""

    def shares(self) -> dict[Fact, float]:
        counts: Counter[Fact] = Counter()
        for course, tries in self.sample:
            counts.update(dict.fromkeys(course.facts, tries))
        total = sum(tries for _, tries in self.sample)
        return {fact: count / total for fact, count in counts.items()}


def claims_for(side: Side, other: Side, viewer: int) -> list[Claim]:
    """What is so after this move and not after the other, the most telling first."""
    is_better = side.verdict.chance > other.verdict.chance
    here, there = side.shares(), other.shares()
    # A rival's setback matters only if that rival wins after the other move.
    threats = {seat for course in other.examples for seat in course.winners}
    scored = []
    for fact in sorted({fact for course in side.examples for fact in course.facts}):
        if (fact.is_a_setback != (fact.seat == viewer)) != is_better:
            continue
        if fact.is_a_setback and fact.seat != viewer and fact.seat not in threats:
            continue
        share, other_share = here.get(fact, 0), there.get(fact, 0)
        if share >= _LIKELY and other_share <= _UNLIKELY:
            certainty, weight = Certainty.LIKELY, 1.0
        elif other.verdict.proof and fact.seat == viewer and fact.kind != Kind.UNDER:
            certainty, weight = Certainty.POSSIBLE, 0.7
        elif share - other_share >= _CLEAR_LEAD:
            certainty, weight = Certainty.LIKELIER, 0.7
        else:
            continue
        score = weight * _INTEREST[fact.kind] * (share - other_share + 0.1)
        scored.append((score * (1.1 if fact.seat == viewer else 1), Claim(fact, certainty)))
    return [claim for _, claim in sorted(scored, key=lambda pair: -pair[0])]
