import pytest

from fake_page import SAMPLES, FakePage
from solver import fail, solve
from twelve_chips.ui.actions import Close

pytestmark = pytest.mark.usefixtures("quick_daily")


def card(storage=None, **options):
    return FakePage(storage=storage, **options).press("open", "today")


def test_the_first_screen_has_today_in_place_of_the_daily_deal():
    assert "Daily deal" not in FakePage().html
    html = card().html
    assert html.count("Daily deal") == html.count("Daily puzzle") == 1
    assert "Start a streak" in html
    assert "Difficulty 5 of 7" in html


def test_the_deal_is_begun_resumed_and_scored_from_the_card():
    page = card().press("start-today", "deal").play_until("take")
    assert page.match.setup.daily == "2026-12-25"
    record = page.match.record
    assert "Continue: round 1" in page.open("today").html
    assert page.press("start-today", "deal").match.record == record
    html = page.play_until("match-over").open("today").html
    assert "/100</small>" in html
    assert "1 day in a row" in html


def test_the_puzzle_leads_back_to_the_card_which_outlives_a_reload():
    page = fail(card().press("start-today", "puzzle")).act(Close())
    assert "Not solved yet" in page.html
    assert "in a row" not in page.html
    solve(page.press("start-today", "puzzle")).act(Close())
    assert "1 day in a row" in page.html
    assert "1 day in a row" in page.reloaded().settle().html


def test_either_one_keeps_the_streak_and_a_day_with_neither_ends_it():
    storage = card(day=23).press("start-today", "deal").play_until("match-over").storage
    solve(FakePage("puzzle=daily", storage=storage, day=24).settle())
    assert "2 days in a row" in card(storage).html
    assert "keep it going" in card(storage).html
    assert card(storage).html.count('<li class="done"') == 2
    assert "in a row" not in card(storage, day=26).html


def test_the_days_of_a_released_puzzle_log_count():
    page = FakePage()
    page.storage["twelve-chips:puzzles"] = (SAMPLES / "puzzle-log-1.json").read_text()
    assert "2 days in a row" in card(page.storage).html


def test_it_follows_the_date_past_midnight():
    page = solve(card().press("start-today", "puzzle")).act(Close())
    page.day = 26
    assert "Difficulty 6 of 7" in page.set("sound", "off").html


def test_a_deal_that_only_the_history_remembers_is_shown_as_played():
    storage = card().press("start-today", "deal").play_until("match-over").storage
    for key in storage.keys("twelve-chips:match:"):
        del storage[key]
    assert ">Played<" in card(storage).html
