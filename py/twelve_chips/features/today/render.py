from datetime import date, timedelta
from typing import NamedTuple

from twelve_chips.features.today.actions import StartToday
from twelve_chips.i18n import Words
from twelve_chips.ui.art import icon
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import dialog

_WEEK = 7


class TodayRow(NamedTuple):
    name: str
    title: str
    picture: Child
    status: str
    is_done: bool


def _row(row: TodayRow) -> Node:
    return h(
        "button.button.today-row" + when(row.is_done, "done"),
        h("span.today-picture", row.picture, aria_hidden="true"),
        h("span.today-text", h("b", row.title), h("small", row.status)),
        icon("done" if row.is_done else "next"),
        type="button",
        key=row.name,
        does=StartToday(row.name),
    )


def _day(day: date, words: Words, *, is_done: bool, is_today: bool) -> Node:
    return h(
        "li" + when(is_done, "done"),
        h("span", words(f"today.weekday.{day.isoweekday()}")),
        h("i", icon("done"), role="img", aria_label=words("today.done")) if is_done else h("i"),
        aria_current="date" if is_today else None,
    )


def _week(days: set[str], today: date, words: Words) -> Node:
    """It ends today, so that a streak does not vanish from it on a Monday."""
    week = (today - timedelta(back) for back in reversed(range(_WEEK)))
    marks = (_day(day, words, is_done=str(day) in days, is_today=day == today) for day in week)
    return h("ol.today-week", marks, aria_label=words("today.week"))


def today_dialog(
    rows: list[TodayRow], days: set[str], today: str, streak: int | None, words: Words
) -> Node:
    """`streak` is None while it is being read."""
    title = words("today.streak", n=streak) if streak else words("today.no-streak")
    advice = "today.kept" if today in days else "today.keep" if streak else "today.begin"
    return dialog(
        words,
        "today",
        words("today"),
        h(
            "div.today-streak" + when(streak is None, "reading"),
            h("h3", title),
            _week(days, date.fromisoformat(today), words),
            h("p", words(advice)),
        ),
        h("div.today-rows", map(_row, rows)),
    )
