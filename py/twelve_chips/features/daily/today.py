"""The daily deal's part of the Today card."""

from collections.abc import Callable

from twelve_chips.features.daily.attempts import matches_of
from twelve_chips.features.daily.deal import DAILY_LINEUP
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.cast import cast_of
from twelve_chips.records.challenge import TOP_SCORE, score_in
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import TodayPart, TodayStatus
from twelve_chips.ui.actions import Open
from twelve_chips.ui.art import figure


def _status(navigator: Navigator, days: set[str]) -> Phrase:
    today = navigator.context.today
    begun = (match for match in matches_of(today, navigator).values() if match.setup.daily)
    if not (match := next(begun, None)):
        return phrase("daily.played" if today in days else "daily.new")
    if not match.winners:
        return phrase("resume", number=match.round_number)
    score = phrase("score", score=score_in(match).points, top=TOP_SCORE)
    return (
        phrase("clauses", first=score, second=phrase("assisted")) if match.setup.assisted else score
    )


def today_part(navigator: Navigator) -> TodayPart:
    def read(done: Callable[[TodayStatus], None]) -> None:
        navigator.context.history.days(
            lambda days: done(TodayStatus(days, _status(navigator, days)))
        )

    _, *rivals = map(figure, cast_of(DAILY_LINEUP.seats))
    return TodayPart("deal", phrase("daily"), lambda _: rivals, read, Open("daily"))
