"""The daily puzzle's part of the Today card."""

from collections.abc import Callable
from datetime import date

from twelve_chips.features.puzzles.log import DayResult
from twelve_chips.features.puzzles.schedule import WEEK
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.i18n import Words, phrase
from twelve_chips.screens.requests import OpenPuzzle, TodayPart, TodayStatus
from twelve_chips.services.context import Context
from twelve_chips.ui.nodes import Child
from twelve_chips.ui.parts import open_chip

_RESULTS = {
    DayResult.MISSED: "puzzles.unsolved",
    DayResult.SOLVED_LATER: "puzzles.later",
    DayResult.SOLVED_AT_ONCE: "puzzles.at-once",
}


def _picture(words: Words) -> Child:
    return open_chip(words, 7), open_chip(words, 12)


def today_part(context: Context, store: PuzzleStore) -> TodayPart:
    def read(done: Callable[[TodayStatus], None]) -> None:
        results, today = store.log.days, context.today
        text = phrase("puzzles.level", level=date.fromisoformat(today).isoweekday(), most=WEEK)
        if today in results:
            text = phrase(_RESULTS[results[today]])
        done(TodayStatus({day for day, result in results.items() if result}, text))

    return TodayPart("puzzle", phrase("puzzles.daily"), _picture, read, OpenPuzzle("daily"))
