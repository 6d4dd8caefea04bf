"""The deal of the day counts once: whoever has seen it before plays it as assisted."""

from collections.abc import Callable

from twelve_chips.engine.match import Match, seeded_deal
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import TOKENS_TO_WIN
from twelve_chips.i18n import phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.new_match import DAILY_LINEUP, daily_match, daily_seed
from twelve_chips.records.validation import InputError, compact_json, versioned_json
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import Save
from twelve_chips.storage.saves import Saves
from twelve_chips.storage.store import Store

KEY = "daily"
VERSION = 1
DAYS_KEPT = 7


def _read(text: str) -> dict[str, bool]:
    days = versioned_json(text, VERSION).get("spoiled")
    if not isinstance(days, dict):
        raise InputError("damaged")
    return days


def _is_position_of(position: Record, day: str) -> bool:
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


class DailyDeal:
    def __init__(
        self, context: Context, saves: Saves, on_table: Callable[[], MatchController | None]
    ) -> None:
        self._context = context
        self._saves = saves
        self._attempts = Attempts(context.store)
        self._on_table = on_table
        self._streak: tuple[MatchController, int] | None = None

    @property
    def streak(self) -> int | None:
        """Counted when the match on the table ended."""
        return self._streak[1] if self._streak and self._streak[0] is self._on_table() else None

    def spoil(self) -> None:
        self._attempts.spoil(self._context.today)
        self.check()

    def _todays(self) -> dict[str, Match]:
        """With any that was given up for a lower level."""
        today = self._context.today
        saves = self._saves.all(today)
        return {slot: save.match for slot, save in saves if save.match.seed == daily_seed(today)}

    def slot(self) -> str:
        return next((slot for slot, match in self._todays().items() if match.setup.daily), "")

    def begin(self) -> Save:
        if self._todays():
            self.spoil()
        self._attempts.begin(self._context.today)
        return daily_match(self._context.platform.now())

    def saw(self, record: Record) -> None:
        played = max((len(match.round_winners) for match in self._todays().values()), default=0)
        if record.daily == self._context.today and len(record.rounds) > played:
            self.spoil()

    def advised(self, position: Record) -> None:
        today = self._context.today
        if not self._attempts.is_spoiled(today) and _is_position_of(position, today):
            self.spoil()

    def check(self) -> None:
        controller = self._on_table()
        if controller and controller.setup.daily:
            self._context.history.days(lambda played: self._judge(controller, played))

    def _judge(self, controller: MatchController, played: set[str]) -> None:
        from twelve_chips.storage.history import streak

        day = controller.setup.daily
        if controller is not self._on_table() or not day:
            return
        if controller.source.winners:
            self._streak = controller, streak(played | {day}, self._context.today)
            self._context.changed()
        elif not controller.setup.assisted and (day in played or self._attempts.is_spoiled(day)):
            controller.mark_assisted()
            self._context.notify("daily-again", phrase("daily.again"))
