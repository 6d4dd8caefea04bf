"""What follows one move: how often each fact comes about, and the line that is typical of it."""

from collections import Counter

from twelve_chips.coach.analysis import Verdict
from twelve_chips.coach.facts import OF_THE_TRICK, Fact, Playout
from twelve_chips.coach.lines import Sample

_USUAL, _CLEAR_LEAD = 60, 35
"""In percent of the lines."""


class Outlook:
    def __init__(self, seat: int, verdict: Verdict, tricks: Sample, rounds: Sample) -> None:
        """`rounds` is empty if there was no time to look past this trick."""
        self.seat, self.verdict, self.tricks, self.rounds = seat, verdict, tricks, rounds
        self.move = tricks[0][0].moves[0]
        self.is_favoured = verdict.chance > 0.5
        self.shares = Counter(_percentages(rounds) | _percentages(tricks))
        self.line = self.typical([playout for playout, _ in tricks])
        """The one to show. Until it is finished, it has this trick alone."""

    def ending(self, *, in_a_token: bool) -> list[Playout]:
        return [each for each, _ in self.rounds if (self.seat in each.winners) == in_a_token]

    def typical(self, playouts: list[Playout]) -> Playout:
        """The one with the commonest trick, and of those the commonest end."""

        def commonness(playout: Playout) -> tuple[int, int]:
            near = [self.shares[fact] for fact in playout.facts if fact.kind in OF_THE_TRICK]
            far = [self.shares[fact] for fact in playout.facts if fact.kind not in OF_THE_TRICK]
            return sum(near) // len(near), sum(far) // (len(far) or 1)

        return max(playouts, key=commonness)

    def usual(self) -> set[Fact]:
        """The facts of this trick that hold in the line shown and in most others."""
        near = (fact for fact in self.line.facts if fact.kind in OF_THE_TRICK)
        return {fact for fact in near if self.shares[fact] >= _USUAL}

    def apart_from(self, other: "Outlook") -> set[Fact]:
        """Those of them that the other move's line lacks, and that it brings about far less."""
        return {
            fact
            for fact in self.usual() - other.line.facts
            if self.shares[fact] - other.shares[fact] >= _CLEAR_LEAD
        }


def _percentages(sample: Sample) -> dict[Fact, int]:
    counts: Counter[Fact] = Counter()
    for playout, weight in sample:
        for fact in playout.facts:
            counts[fact] += weight
    total = sum(weight for _, weight in sample)
    return {fact: 100 * count // total for fact, count in counts.items()}
