"""A round-robin of a folder of bots: who is in it, and the standings."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from pathlib import Path
from statistics import fmean

from twelve_chips.lab.contest import Contest, DealResult
from twelve_chips.lab.interval import ConfidenceInterval, confidence_interval
from twelve_chips.lab.report import markdown

Standings = dict[str, ConfidenceInterval]


def bots_in(file: Path) -> list[str]:
    """Each class that defines `choose`, found without running the file."""
    try:
        module = ast.parse(file.read_bytes(), str(file))
    except SyntaxError as error:
        raise ValueError(f"{file}, line {error.lineno}: {error.msg}") from None
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    found = [
        f"{file}:{node.name}"
        for node in classes
        if any(isinstance(part, ast.FunctionDef) and part.name == "choose" for part in node.body)
    ]
    if not found:
        raise ValueError(f"{file} has no class with a method choose(view)")
    return found


def pairings(entrants: Sequence[str], players: int) -> Iterator[tuple[str, str]]:
    """With more than two seats, one against copies of another is not the same both ways round."""
    return combinations(entrants, 2) if players == 2 else permutations(entrants, 2)


def standings_of(played: Sequence[tuple[Contest, Sequence[DealResult]]]) -> Standings:
    """Points above a fair share, the best first. All play the same deals, so a deal is a sample."""
    leads: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for contest, deals in played:
        for index, deal in enumerate(deals):
            lead = deal.share - 1 / contest.rules.players
            leads[contest.challenger][index].append(lead)
            if contest.rules.players == 2:
                leads[contest.defender][index].append(-lead)
    found = {
        name: confidence_interval([*map(fmean, deals.values())]) for name, deals in leads.items()
    }
    return dict(sorted(found.items(), key=lambda pair: -pair[1].mean))


def standings_table(standings: Standings) -> str:
    rows = ((place, *row) for place, row in enumerate(standings.items(), 1))
    return markdown(("Place", "Bot", "Points above a fair share"), rows)
