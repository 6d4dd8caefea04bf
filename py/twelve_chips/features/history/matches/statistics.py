"""Results against bots."""

from typing import NamedTuple

from twelve_chips.engine.match import match_winners
from twelve_chips.records.history_file import Entry
from twelve_chips.records.validation import PLAYERS


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    assisted: int = 0


def own_victory(entry: Entry) -> bool | None:
    """None unless one person played against bots."""
    people = entry.setup.people
    return people[0] in match_winners(entry.setup.rules, entry.tokens) if len(people) == 1 else None


def count_in(tallies: dict[tuple[str, str], Tally], entry: Entry, *, is_replay: bool) -> None:
    """Results against bots, by the strongest bot's level, the table size and the scoring.

    Quick games have a row of their own, and are in no other: luck decides more of them.
    """
    if (has_won := own_victory(entry)) is None:
        return
    rules, setup = entry.setup.rules, entry.setup
    level = max((seat.player for seat in setup.seats), key=PLAYERS.index)
    groups = ("level", level), ("players", str(rules.players)), ("scoring", rules.scoring)
    for group in [("quick", "")] if rules.quick else [("all", ""), *groups]:
        played, won, assisted = tallies.get(group, Tally())
        tallies[group] = Tally(played + 1, won + has_won, assisted + (setup.assisted or is_replay))
