"""Measures the gentle level and the journey's tables with scripted players."""

import argparse
from collections.abc import Callable, Iterable

import scipy

from twelve_chips.bots import make_bot
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import Rules
from twelve_chips.features.journey.table import Guidance, JourneyTable
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.lab.journey_players import Chooser, follower, most_taps, played_out, tried

_FIRST_SEED = 1_000_000
"""Far above the seeds that the deals were chosen with."""
_TAPS_TO_SIT_DOWN = 2
"""The first screen's big button, and the one on the table's card."""


def share(outcomes: Iterable[object]) -> str:
    """In percent, with Wilson's 95% interval, which also holds near 0 and 100."""
    hits = [*map(bool, outcomes)]
    low, high = scipy.stats.binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return f"{100 * sum(hits) / len(hits):.0f} ({100 * low:.0f}–{100 * high:.0f})"


def beats_gentle(level: str, seed: int) -> bool:
    """From the first seat, as in the page."""
    players: list[Chooser] = [make_bot(each, seed).choose for each in (level, "gentle", "gentle")]
    return 0 in played_out(Match(Rules(), seed), players, lambda match: match.winners).winners


def first_perfect_try(table: JourneyTable, seeds: range) -> int | None:
    """Of `master`, counted from 1."""
    tries = (tried(table, make_bot("master", seed).choose, seed) for seed in seeds)
    return next((count for count, each in enumerate(tries, 1) if all(table.earned(each))), None)


def table_row(table: JourneyTable, seeds: range) -> list[str]:
    def stars(player: Callable[[int], Chooser]) -> list[int]:
        return [sum(table.earned(tried(table, player(seed), seed))) for seed in seeds]

    comparison = ["", "", ""]
    if table.tips:
        using = stars(lambda seed: follower(table.all_tips, seed))
        ignoring = stars(lambda seed: follower(table.basics, seed))
        passes, lucky = (len(seeds) - each.count(0) for each in (using, ignoring))
        comparison = [share(using), share(ignoring), f"{passes / lucky:.1f}" if lucky else "∞"]
    easy = ""
    if table.guidance != Guidance.TIPS or table is TABLES[-1]:
        easy = share(stars(lambda seed: make_bot("easy", seed).choose))
    return [table.name, *comparison, easy, str(first_perfect_try(table, seeds) or "never")]


def taps_to_first_win() -> float:
    table = TABLES[0]
    assert table.guidance == Guidance.STRICT
    starts = (table.begin(deal, Participant()) for deal in table.deals)
    return _TAPS_TO_SIT_DOWN + max(most_taps(table, start) for start in starts)


def main(arguments: list[str] | None = None) -> None:
    names = [table.name for table in TABLES]
    parser = argparse.ArgumentParser(prog="python -m twelve_chips.lab.journey")
    parser.description = __doc__
    parser.add_argument("--tries", type=int, default=300, help="for each player at each table")
    parser.add_argument("--only", nargs="+", choices=["gentle", *names], help="these rows alone")
    options = parser.parse_args(arguments)
    if options.tries < 1:
        parser.error("--tries must be at least 1")
    seeds, rows = range(_FIRST_SEED, _FIRST_SEED + options.tries), options.only
    if not rows or "gentle" in rows:
        for level in ("random", "easy"):
            wins = share(beats_gentle(level, seed) for seed in seeds)
            print(f"{level} against two gentle bots wins {wins}", flush=True)
        print(f"Most taps from the first screen to a won round: {taps_to_first_win():g}")
    print(
        "| Table | Uses the idea | Ignores it | Ratio | `easy` | Three stars for `master` at try |"
    )
    print("|---|---|---|---|---|---|")
    for table in TABLES:
        if not rows or table.name in rows:
            print(f"| {' | '.join(table_row(table, seeds))} |", flush=True)


if __name__ == "__main__":
    main()
