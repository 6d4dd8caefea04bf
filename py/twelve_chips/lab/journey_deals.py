"""Finds deals for a table of the journey: short ones that its idea wins, and luck does not."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from twelve_chips.bots import make_bot
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.features.journey.table import Guidance, JourneyTable
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.lab.journey_players import follower, most_taps, tried

_TRIES = 40
"""Their seeds count from 0. The benchmark's begin far above."""
_TRICKS = range(2, 8)
_QUICKEST_ROUND = 2 * CHIPS_PER_SEAT
"""In one player's moves."""


def _is_rare(event: Callable[[int], bool], at_most: float) -> bool:
    """Gives up as soon as the count is well ahead of that share."""
    count = 0
    for seed in range(_TRIES):
        count += event(seed)
        if count > at_most * min(_TRIES, seed + 6):
            return False
    return True


def suits(table: JourneyTable, start: Match) -> bool:
    """The cheapest questions come first."""

    @cache
    def learner(seed: int) -> Match:
        return tried(table, follower(table.all_tips, seed), seed, start)

    def wins(match: Match) -> bool:
        return table.earned(match)[0]

    def tricks(match: Match) -> int:
        return (len(match.moves) - len(start.moves)) // (2 * table.rules.players)

    def ignorer_wins(seed: int) -> bool:
        return wins(tried(table, follower(table.basics, seed), seed, start))

    def easy_loses(seed: int) -> bool:
        return not wins(tried(table, make_bot("easy", seed).choose, seed, start))

    return (
        wins(learner(0))
        and tricks(learner(0)) in _TRICKS
        and (table.guidance != Guidance.STRICT or most_taps(table, start) <= _QUICKEST_ROUND)
        and _is_rare(ignorer_wins, 0.4)
        and _is_rare(lambda seed: not wins(learner(seed)), 0.2)
        and any(all(table.earned(learner(seed))) for seed in range(_TRIES))
        and (table.guidance == Guidance.TIPS or _is_rare(easy_loses, 0.25))
    )


def suitable_deals(
    table: JourneyTable, seeds: range, tricks: Sequence[int]
) -> Iterator[tuple[int, int]]:
    """Each seed with the first of these numbers of tricks already played that suits."""
    for seed in seeds:
        for played in tricks:
            trial = table._replace(deals={seed: played})
            if trial.is_over(start := trial.begin(seed, Participant())):
                break
            if suits(trial, start):
                yield seed, played
                break


def main(arguments: list[str] | None = None) -> None:
    tables = {table.name: table for table in TABLES if table.tips}
    parser = argparse.ArgumentParser(prog="python -m twelve_chips.lab.journey_deals")
    parser.description = __doc__
    parser.add_argument("tables", nargs="+", choices=tables)
    parser.add_argument("--count", type=int, default=4, help="how many deals to find for each")
    parser.add_argument("--among", type=int, default=5000, help="how many seeds to try at most")
    parser.add_argument(
        "--played", type=int, nargs="+", default=[0], help="numbers of tricks already played to try"
    )
    options = parser.parse_args(arguments)
    for name in options.tables:
        found = islice(
            suitable_deals(tables[name], range(options.among), options.played), options.count
        )
        print(f"{name}: deals={dict(found)}", flush=True)


if __name__ == "__main__":
    main()
