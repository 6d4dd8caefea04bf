"""Finds deals for a table of the journey: short ones that its idea wins, and luck does not."""

import argparse
from collections.abc import Callable, Iterator
from itertools import islice

from twelve_chips.bots import make_bot
from twelve_chips.features.journey.table import MOST_STARS, Guidance, JourneyTable
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.lab.journey_players import Chooser, follower, tried

_TRIES = 40
"""Their seeds count from 0. The benchmark's begin far above."""
_MOST_TRICKS = {2: 7, 3: 7, 4: 8}


def _is_rare(event: Callable[[int], bool], at_most: float) -> bool:
    """Gives up as soon as the count is well ahead of that share."""
    count = 0
    for seed in range(_TRIES):
        count += event(seed)
        if count > at_most * min(_TRIES, seed + 8):
            return False
    return True


def suits(table: JourneyTable) -> bool:
    """Of a table with one deal."""

    def stars(player: Chooser, seed: int) -> int:
        return sum(table.earned(tried(table, player, seed)))

    def learner(seed: int) -> int:
        return stars(follower(table.tips, seed), seed)

    def bot(level: str, seed: int) -> int:
        return stars(make_bot(level, seed).choose, seed)

    def is_long(seed: int) -> bool:
        moves = tried(table, follower(table.tips, seed), seed).moves
        players = table.rules.players
        return len(moves) // (2 * players) - table.tricks_played > _MOST_TRICKS[players]

    is_guided = table.guidance != Guidance.TIPS
    losses = 0.1 if all(table.habits[1:]) else 0.3
    return (
        _is_rare(lambda seed: not learner(seed), 0 if table.guidance == Guidance.STRICT else losses)
        and _is_rare(lambda seed: stars(follower((), seed), seed) > 0, 0.4 - losses / 3)
        and _is_rare(is_long, 0.25)
        and any(learner(seed) == MOST_STARS for seed in range(_TRIES))
        and (not is_guided or _is_rare(lambda seed: not bot("easy", seed), 0.2))
        and any(bot("master", seed) == MOST_STARS for seed in range(4))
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
