"""The deal of the day counts once: whoever has seen it before plays it as assisted."""

from twelve_chips.engine.match import seeded_deal
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import TOKENS_TO_WIN
from twelve_chips.formats.reading import Refusal, compact_json, versioned_json
from twelve_chips.play.openings import DAILY_LINEUP, daily_seed
from twelve_chips.storage.store import Store

KEY = "daily"
VERSION = 1
DAYS_KEPT = 7


def _read(text: str) -> dict[str, bool]:
    days = versioned_json(text, VERSION).get("spoiled")
    if not isinstance(days, dict):
        raise Refusal("damaged")
    return days


def is_position_of(position: Record, day: str) -> bool:
    """By all that a position link keeps of its deal: the table, the leader and the own hand."""
    rules, deal = DAILY_LINEUP.rules, position.rounds[0].deal
    if position.rules != rules or position.seats != DAILY_LINEUP.seats:
        return False
    # Each earlier round gave at least one token, and no seat more than one.
    earlier = range(max(position.head_start), min(sum(position.head_start), 3 * TOKENS_TO_WIN) + 1)
    deals = (seeded_deal(rules, daily_seed(day), index) for index in earlier)
    return any((each.leader, each.hands[0]) == (deal.leader, deal.hands[0]) for each in deals)


class Attempts:
    """Shared by every tab and embed, and left alone when a match is deleted."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def _days(self) -> dict[str, bool]:
        return self._store.load(KEY, _read) or {}

    def _mark(self, day: str, *, is_spoiled: bool) -> None:
        days = dict(sorted((self._days() | {day: is_spoiled}).items())[-DAYS_KEPT:])
        self._store.write(KEY, compact_json({"version": VERSION, "spoiled": days}))

    def begin(self, day: str) -> None:
        self._mark(day, is_spoiled=day in self._days())

    def spoil(self, day: str) -> None:
        if not self.is_spoiled(day):
            self._mark(day, is_spoiled=True)

    def is_spoiled(self, day: str) -> bool:
        return bool(self._days().get(day))
