"""Finds deals for a table of the journey: short ones that its idea wins, and luck does not."""

import argparse
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from twelve_chips.bots import make_bot
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import CHIPS_PER_SEAT, IllegalMove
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


def suits(table: JourneyTable) -> bool:
    """Of a table with one deal. The cheapest questions come first."""

    @cache
    def learner(seed: int) -> Match:
        return tried(table, follower(table.all_tips, seed), seed)

    def wins(match: Match) -> bool:
        return table.earned(match)[0]

    def tricks(match: Match) -> int:
        return len(match.moves) // (2 * table.rules.players) - table.tricks_played

    def ignorer_wins(seed: int) -> bool:
        return wins(tried(table, follower(table.basics, seed), seed))

    def easy_loses(seed: int) -> bool:
        return not wins(tried(table, make_bot("easy", seed).choose, seed))

    try:
        if not wins(learner(0)) or tricks(learner(0)) not in _TRICKS:
            return False
    except IllegalMove:  # The round is over before the player sits down.
        return False
    start = table.begin(table.deals[0], Participant())
    return (
        (table.guidance != Guidance.STRICT or most_taps(table, start) <= _QUICKEST_ROUND)
        and _is_rare(ignorer_wins, 0.4)
        and _is_rare(lambda seed: not wins(learner(seed)), 0.2)
        and any(all(table.earned(learner(seed))) for seed in range(_TRIES))
        and (table.guidance == Guidance.TIPS or _is_rare(easy_loses, 0.25))
    )


def suitable_deals(table: JourneyTable, seeds: range) -> Iterator[int]:
    return (seed for seed in seeds if suits(table._replace(deals=(seed,))))


def main(arguments: list[str] | None = None) -> None:
    tables = {table.name: table for table in TABLES if table.tips}
    parser = argparse.ArgumentParser(prog="python -m twelve_chips.lab.journey_deals")
    parser.description = __doc__
    parser.add_argument("tables", nargs="+", choices=tables)
    parser.add_argument("--count", type=int, default=4, help="how many deals to find for each")
    parser.add_argument("--among", type=int, default=5000, help="how many seeds to try at most")
    options = parser.parse_args(arguments)
    for name in options.tables:
        found = islice(suitable_deals(tables[name], range(options.among)), options.count)
        print(f"{name}: deals={tuple(found)}", flush=True)


if __name__ == "__main__":
    main()
