"""A round-robin: who meets whom, and the standings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations
from math import fsum

from twelve_chips.contests.interval import ConfidenceInterval, confidence_interval
from twelve_chips.contests.messages import FUNCTION

Standings = dict[str, ConfidenceInterval]


def entrant_name(file: str, bot: str) -> str:
    return file if bot == FUNCTION else f"{file}:{bot}"


def pairings(entrants: Sequence[str], players: int) -> Iterator[tuple[str, str]]:
    """With more than two seats, one against copies of another is not the same both ways round."""
    return combinations(entrants, 2) if players == 2 else permutations(entrants, 2)


def standings_of(played: Iterable[tuple[str, str, Sequence[float]]], players: int) -> Standings:
    """Points above a fair share, the best first. All play the same deals, so a deal is a sample.

    Each pairing is its challenger, its defender, and the challenger's share of each deal.
    """
    leads: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for challenger, defender, shares in played:
        for index, share in enumerate(shares):
            leads[challenger][index].append(share - 1 / players)
            if players == 2:
                leads[defender][index].append(1 / players - share)
    found = {
        name: confidence_interval([fsum(each) / len(each) for each in deals.values()])
        for name, deals in leads.items()
    }
    return dict(sorted(found.items(), key=lambda pair: -pair[1].mean))
