import pytest

from fake_page import FakePage
from twelve_chips.ui.actions import Open


def query_in(text):
    return text.rpartition("?")[2]


def test_the_daily_link_opens_that_days_deal_on_any_day():
    mine = FakePage(day=23).act(Open("daily")).play_until("match-over")
    query = query_in(mine.open("share").top.texts["daily"].text)
    assert FakePage(query, day=23).match.setup.daily == "2026-12-23"
    late = FakePage(query, day=25)
    assert "does not count for your streak" in late.html
    late.play_until("match-over")
    assert late.match.record == mine.match.record._replace(daily="")
    assert "Your score" in late.html


def test_tomorrows_deal_seen_early_does_not_count_when_it_comes():
    early = FakePage("daily=2026-12-24", day=23).settle()
    due = FakePage(storage=early.storage, day=24).act(Open("daily"))
    assert due.press("confirm", "keep").match.setup.assisted


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("daily=2027-01-05", "still to come"),
        ("daily=soon", "a date like"),
    ],
)
def test_a_bad_day_is_named(query, cause):
    page = FakePage(query)
    assert (page.phase, cause in page.html) == ("setup", True)
