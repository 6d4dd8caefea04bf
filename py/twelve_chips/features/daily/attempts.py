"""A day's deal counts once, on that day or later: a second go is marked as assisted."""

from twelve_chips.engine.match import Match, seeded_deal
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import TOKENS_TO_WIN
from twelve_chips.features.daily.deal import DAILY_LINEUP, daily_seed, day_of, days_before
from twelve_chips.i18n import phrase
from twelve_chips.match.events import MatchBeginning, PositionAdvised, SavesChanged
from twelve_chips.records.validation import InputError, compact_json, versioned_json
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import RecordShown
from twelve_chips.storage.save_format import Save
from twelve_chips.storage.store import Store

KEY = "daily"
VERSION = 1
DAYS_KEPT = 1000
_DAYS_OF_POSITIONS = 7
"""A position link names no day, so it is compared with the deals of the last so many."""


def _read(text: str) -> dict[str, bool | None]:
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

    @property
    def days(self) -> dict[str, bool | None]:
        """Whether each deal was seen other than in its first go; None if it is not yet begun."""
        return self._store.load(KEY, _read) or {}

    def _mark(self, day: str, *, is_spoiled: bool | None) -> None:
        others = [pair for pair in self.days.items() if pair[0] != day]
        days = dict([*others[1 - DAYS_KEPT :], (day, is_spoiled)])
        self._store.write(KEY, compact_json({"version": VERSION, "spoiled": days}))

    def expect(self, day: str) -> None:
        """So that a match with its seed is recognised, however long ago the day was."""
        if day not in self.days:
            self._mark(day, is_spoiled=None)

    def begin(self, day: str) -> None:
        self._mark(day, is_spoiled=self.days.get(day) is not None)

    def spoil(self, day: str) -> None:
        if not self.is_spoiled(day):
            self._mark(day, is_spoiled=True)

    def is_spoiled(self, day: str) -> bool:
        return bool(self.days.get(day))


def matches_of(day: str, navigator: Navigator) -> dict[str, Match]:
    """The saved ones with that day's deals, by slot, with any given up for a lower level."""
    today = navigator.context.today
    saves = navigator.slots.saves.all(today if day == today else "")
    return {slot: save.match for slot, save in saves if save.match.seed == daily_seed(day)}


def _day_of(save: Save, navigator: Navigator) -> str:
    context = navigator.context
    return day_of(save, context.today, Attempts(context.store).days)


def _day_given_away(event: object, navigator: Navigator) -> str:
    match event:
        case RecordShown(record=record) if record.daily:
            begun = matches_of(record.daily, navigator).values()
            played = max((len(match.round_winners) for match in begun), default=0)
            return record.daily if len(record.rounds) > played else ""
        case PositionAdvised(position=position):
            days = days_before(navigator.context.today, _DAYS_OF_POSITIONS)
            return next((day for day in days if _is_position_of(position, day)), "")
    return ""


def watch(event: object, navigator: Navigator) -> None:
    context = navigator.context
    if isinstance(event, MatchBeginning) and (day := _day_of(event.save, navigator)):
        Attempts(context.store).begin(day)
    elif day := _day_given_away(event, navigator):
        Attempts(context.store).spoil(day)
        _check(navigator)
    elif isinstance(event, SavesChanged) and _open_day(navigator):
        context.platform.later(0, lambda: _check(navigator))


def _open_day(navigator: Navigator) -> str:
    """Of the daily deal that is being played, unless it is marked already."""
    controller = navigator.slots.controller
    if not controller or controller.source.winners or controller.setup.assisted:
        return ""
    return _day_of(controller.source.save, navigator)


def _check(navigator: Navigator) -> None:
    context = navigator.context

    def judge(played: set[str]) -> None:
        day, controller = _open_day(navigator), navigator.slots.controller
        if controller and day and (day in played or Attempts(context.store).is_spoiled(day)):
            controller.source.mark_assisted()
            context.notify("begun-daily-again", phrase("daily.again"))

    if _open_day(navigator):
        context.history.days(judge)
