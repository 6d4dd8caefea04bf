"""The review of a finished match, as a player meets it."""

import re

from playwright.sync_api import expect

from player import (
    CONTINUE,
    SHORT_MATCH,
    play_until,
    press,
    rush_until,
    saved_match,
)
from tour import open_review


def test_review_marks_costly_moves_and_offers_another_try(page, site_url):
    page.goto(site_url + SHORT_MATCH)
    rush_until(page, "match-over")
    saved = saved_match(page)
    open_review(page)
    assert page.locator("circle.mark").count() == page.locator("button.mark").count() == 3
    page.set_viewport_size({"width": 360, "height": 560})
    page.evaluate("scrollTo(0, 999)")
    assert page.evaluate("scrollY") > 100
    page.locator("button.mark").first.click()
    expect(page.locator(".move-list button").first).to_be_attached()
    assert page.evaluate("scrollY") == 0
    headline = page.inner_text(".line")
    page.reload()
    expect(page.locator(".line")).to_have_text(headline)
    better = re.search(r"he (\d+) w", headline)[1]
    press(page, "try-again")
    expect(page.locator(".seat:not(.own) .hand .number")).to_have_count(0)
    page.click(f'[data-chip="{better}"]')
    play_until(page, "round-over")
    page.click(CONTINUE)
    page.locator('input[type="range"]').press("End")
    expect(page.locator(".line")).to_contain_text("the match!")
    assert saved_match(page) == saved
