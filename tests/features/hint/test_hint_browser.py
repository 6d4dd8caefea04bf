"""The help that a player can ask for during a match."""

from playwright.sync_api import expect

from player import (
    CHIP,
    CONTINUE,
    phase_of,
    play_until,
    press,
    rush_until,
    saved_match,
    saved_moves,
    step,
)
from tour import ask_hint, from_menu

SOLO = "?players=3&bots=easy,medium&seed=7&quick=yes&speed=instant"


def test_hint_memory_and_take_back(page, site_url):
    page.goto(site_url + SOLO)
    phase_of(page)
    start = saved_moves(page)
    step(page)
    play_until(page, "play")
    expect(page.locator(".down .number")).to_have_count(0)
    from_menu(page, "settings")
    press(page, "set", "memory=on")
    press(page, "close")
    expect(page.locator(".down .number").first).to_be_visible()
    assert not saved_match(page)["assisted"]

    ask_hint(page)
    expect(page.locator(".odds")).to_have_count(page.locator(CHIP).count())
    expect(page.locator(".remark")).to_contain_text("is an estimate")
    press(page, "show-me")
    expect(page.locator(".line")).to_contain_text("the match!")
    page.click(CONTINUE)
    while saved_moves(page) != start:
        press(page, "open", "menu")
        press(page, "take-back")
    rush_until(page, "match-over")
    expect(page.locator(".trophy .about")).to_contain_text("with hints")
