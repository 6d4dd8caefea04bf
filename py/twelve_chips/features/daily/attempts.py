"""The deal of the day counts once: whoever has seen it before plays it as assisted."""

from twelve_chips.engine.match import Match, seeded_deal
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import TOKENS_TO_WIN
from twelve_chips.features.daily.deal import DAILY_LINEUP, daily_seed
from twelve_chips.i18n import phrase
from twelve_chips.match.events import MatchBeginning, PositionAdvised, SavesChanged
from twelve_chips.records.validation import InputError, compact_json, versioned_json
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import RecordShown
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


def todays_matches(navigator: Navigator) -> dict[str, Match]:
    """By slot, with any that was given up for a lower level."""
    today = navigator.context.today
    saves = navigator.slots.saves.all(today)
    return {slot: save.match for slot, save in saves if save.match.seed == daily_seed(today)}


def _has_been_seen(event: object, navigator: Navigator) -> bool:
    today = navigator.context.today
    match event:
        case MatchBeginning(save=save):
            return not save.match.setup.daily and save.match.seed == daily_seed(today)
        case RecordShown(record=record) if record.daily == today:
            played = (len(match.round_winners) for match in todays_matches(navigator).values())
            return len(record.rounds) > max(played, default=0)
        case PositionAdvised(position=position):
            is_spoiled = Attempts(navigator.context.store).is_spoiled(today)
            return not is_spoiled and _is_position_of(position, today)
    return False


def watch(event: object, navigator: Navigator) -> None:
    context = navigator.context
    if _has_been_seen(event, navigator):
        Attempts(context.store).spoil(context.today)
        _check(navigator)
    elif isinstance(event, SavesChanged) and _open_day(navigator):
        context.platform.later(0, lambda: _check(navigator))


def _open_day(navigator: Navigator) -> str:
    """Of the daily deal that is being played, unless it is marked already."""
    controller = navigator.slots.controller
    if not controller or controller.source.winners or controller.setup.assisted:
        return ""
    return controller.setup.daily


def _check(navigator: Navigator) -> None:
    context = navigator.context

    def judge(played: set[str]) -> None:
        day, controller = _open_day(navigator), navigator.slots.controller
        if controller and day and (day in played or Attempts(context.store).is_spoiled(day)):
            controller.source.mark_assisted()
            context.notify("begun-daily-again", phrase("daily.again"))

    if _open_day(navigator):
        context.history.days(judge)
