from datetime import date

from twelve_chips.features.daily.attempts import Attempts, matches_of
from twelve_chips.features.daily.deal import DAILY_LINEUP, daily_match, daily_seed
from twelve_chips.features.daily.result import DailyResult, daily_line
from twelve_chips.features.daily.today import today_part
from twelve_chips.i18n import phrase
from twelve_chips.records.challenge import Challenge
from twelve_chips.records.validation import InputError, excerpt, is_date
from twelve_chips.screens.confirm.screen import ask_first
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import (
    CollectShareLines,
    CollectToday,
    MatchEnded,
    StartChallenge,
    StartDay,
)
from twelve_chips.ui.actions import Open


def _begin_today(navigator: Navigator) -> None:
    context = navigator.context
    if matches_of(context.today, navigator):
        Attempts(context.store).spoil(context.today)
    navigator.slots.begin(daily_match(context.platform.now())).announce_deal()


def _open_today(navigator: Navigator) -> None:
    begun = matches_of(navigator.context.today, navigator)
    if slot := next((slot for slot, match in begun.items() if match.setup.daily), ""):
        navigator.leave_for(lambda: navigator.slots.resume(slot))
    else:
        ask_first(navigator, lambda: _begin_today(navigator))


def _start_other_day(day: str, navigator: Navigator) -> None:
    """A friend to the east may be a day ahead; that deal is then no longer new when it comes."""
    context = navigator.context
    if not is_date(day):
        context.notify("bad-link", InputError("day", value=excerpt(day)).phrase)
    elif (date.fromisoformat(day) - date.fromisoformat(context.today)).days > 1:
        context.notify("bad-link", InputError("day-to-come", day=day).phrase)
    else:
        Attempts(context.store).expect(day)
        deals = Challenge(DAILY_LINEUP, daily_seed(day), 0, None)
        navigator.send(StartChallenge(deals, phrase("challenge.other-day", day=day)))


def handle(message: object, navigator: Navigator) -> None:
    context = navigator.context
    match message:
        case Open() | StartDay(day=context.today):
            _open_today(navigator)
        case StartDay():
            _start_other_day(message.day, navigator)
        case CollectToday():
            message.parts.append(today_part(navigator))
        case MatchEnded(save=save) if save.match.setup.daily:
            message.panels.append(DailyResult(context, save.match))
        case CollectShareLines(save=save) if save.match.setup.daily and save.match.winners:
            message.lines["daily"] = daily_line(context, save.match)
