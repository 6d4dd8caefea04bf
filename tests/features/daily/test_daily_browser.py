"""The daily deal, from its first move to the history of another device."""

import re

from playwright.sync_api import expect

from fake_page import SAMPLES
from player import (
    phase_of,
    press,
    rush_until,
    saved_match,
)
from tour import expect_played, from_menu


def test_the_daily_deal_its_line_and_the_history_on_another_device(new_context, site_url):
    here = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    there = new_context().new_page()
    for page in (here, there):
        page.goto(f"{site_url}?speed=instant")
        phase_of(page)
        press(page, "open", "today")
        press(page, "start-today", "deal")
        phase_of(page)
    assert saved_match(here)["rounds"] == saved_match(there)["rounds"]
    rush_until(here, "match-over")
    expect(here.locator(".trophy")).to_contain_text("Daily deal streak: 1 day")
    press(here, "open", "share")
    press(here, "copy")
    line = here.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        rf"Twelve Chips [-\d]{{10}} [🟡⚫]{{3,7}} \d+/100 {site_url}\?daily=[-\d]+", line
    )
    press(here, "close")

    from_menu(here, "history")
    expect_played(here, "1")
    with here.expect_download() as download:
        press(here, "export")
    from_menu(there, "history")
    for file in (SAMPLES / "history-1.json", download.value.path()):
        press(there, "open", "import")
        there.set_input_files("#import-file", file)
        expect(there.locator(".message")).to_contain_text("1 match added")
        press(there, "close")
    expect_played(there, "2")
    press(there, "show-tab", "progress")
    expect(there.locator(".streak")).to_contain_text("1 day")
    press(there, "show-tab", "matches")
    press(there, "review-past")
    expect(there.locator(".curve").first).to_be_attached()
