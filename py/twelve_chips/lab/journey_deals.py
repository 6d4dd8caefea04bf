"""Finds deals for a table of the journey: short ones that its idea wins, and luck does not."""

import argparse
from collections.abc import Callable, Iterator
from itertools import islice

from twelve_chips.bots import make_bot
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import CHIPS_PER_SEAT, IllegalMove
from twelve_chips.features.journey.table import MOST_STARS, Guidance, JourneyTable
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.lab.journey_players import Chooser, follower, most_taps, tried

_TRIES = 40
"""Their seeds count from 0. The benchmark's begin far above."""
_QUICKEST_ROUND = 2 * CHIPS_PER_SEAT
"""In one player's moves."""
_FEWEST_TRICKS, _MOST_TRICKS = 3, 7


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
    try:
        start = table.begin(table.deals[0], Participant())
    except IllegalMove:
        return False
    if table.is_over(start):
        return False

    def stars(player: Chooser, seed: int) -> int:
        return sum(table.earned(tried(table, player, seed)))

    def learner(seed: int) -> int:
        return stars(follower(table.all_tips, seed), seed)

    def bot(level: str, seed: int) -> int:
        return stars(make_bot(level, seed).choose, seed)

    def has_odd_length(seed: int) -> bool:
        moves = tried(table, follower(table.all_tips, seed), seed).moves
        players = table.rules.players
        return (
            not _FEWEST_TRICKS <= len(moves) // (2 * players) - table.tricks_played <= _MOST_TRICKS
        )

    is_guided = table.guidance != Guidance.TIPS
    losses = 0.1 if all(table.habits[1:]) else 0.3
    return (
        _is_rare(lambda seed: not learner(seed), losses)
        and (table.guidance != Guidance.STRICT or most_taps(table, start) <= _QUICKEST_ROUND)
        and _is_rare(lambda seed: stars(follower(table.basics, seed), seed) > 0, 0.4 - losses / 3)
        and _is_rare(has_odd_length, 0.25)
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
