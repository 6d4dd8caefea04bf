"""The tutorial, the coach, links, records and the history, as a player meets them."""

import re
from pathlib import Path

from playwright.sync_api import expect

from fake_page import SAMPLES
from player import (
    CHIP,
    CONTINUE,
    SHORT_MATCH,
    phase_of,
    play_until,
    press,
    rush_until,
    saved_match,
    saved_moves,
    step,
)
from tour import ask_hint, from_menu, open_review

SOLO = "?players=3&bots=easy,medium&seed=7&speed=instant"


def fragment_of(sample):
    return (SAMPLES / sample).read_text().strip().partition("#")[2]


def test_hint_memory_and_take_back(page, site_url):
    page.goto(site_url + SOLO)
    phase_of(page)
    start = saved_moves(page)
    step(page)
    play_until(page, "play")
    expect(page.locator(".down .number")).to_have_count(0)
    press(page, "open", "menu")
    press(page, "set", "memory=on")
    press(page, "close")
    expect(page.locator(".down .number").first).to_be_visible()
    assert not saved_match(page)["assisted"]

    ask_hint(page)
    expect(page.locator(".odds")).to_have_count(page.locator(CHIP).count())
    expect(page.locator(".remark")).to_contain_text("is an estimate")
    press(page, "show-me")
    expect(page.locator(".line")).to_contain_text("the round!")
    page.click(CONTINUE)
    while saved_moves(page) != start:
        press(page, "take-back")
    rush_until(page, "match-over")
    expect(page.locator(".note")).to_contain_text("Assisted")


def test_review_marks_costly_moves_and_offers_another_try(page, site_url):
    page.goto(site_url + SHORT_MATCH)
    rush_until(page, "match-over")
    saved = saved_match(page)
    open_review(page)
    assert page.locator("circle.mark").count() == page.locator("button.mark").count() == 3
    page.locator("button.mark").first.click()
    headline = page.inner_text(".line")
    page.reload()
    expect(page.locator(".line")).to_have_text(headline)
    better = re.search(r"he (\d+) w", headline)[1]
    press(page, "try-again")
    expect(page.locator(".seat:not(.bottom) .hand .number")).to_have_count(0)
    page.click(f'[data-chip="{better}"]')
    play_until(page, "round-over")
    page.click(CONTINUE)
    page.locator('input[type="range"]').press("End")
    expect(page.locator(".line")).to_contain_text("the match!")
    assert saved_match(page) == saved


def test_the_daily_deal_its_line_and_the_history_on_another_device(new_context, site_url):
    here = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    there = new_context().new_page()
    for page in (here, there):
        page.goto(f"{site_url}?speed=instant")
        phase_of(page)
        press(page, "open", "daily")
        phase_of(page)
    assert saved_match(here)["rounds"] == saved_match(there)["rounds"]
    rush_until(here, "match-over")
    expect(here.locator(".note")).to_have_text("Daily streak: 1 day")
    press(here, "open", "share")
    press(here, "copy")
    line = here.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        rf"Twelve Chips [-\d]{{10}} [🟡⚫]{{3,7}} \d+/100 {site_url}\?daily=[-\d]+", line
    )
    press(here, "close")

    from_menu(here, "history")
    expect(here.locator(".stats .all td").first).to_have_text("1")
    with here.expect_download() as download:
        press(here, "export")
    from_menu(there, "history")
    for file in (SAMPLES / "history-1.json", download.value.path()):
        press(there, "open", "import")
        there.set_input_files("#import-file", file)
        expect(there.locator(".message")).to_contain_text("1 match added")
        press(there, "close")
    expect(there.locator(".stats .all td").first).to_have_text("2")
    expect(there.locator(".streak")).to_contain_text("1 day")
    press(there, "review-past")
    expect(there.locator(".curve").first).to_be_attached()


def test_a_match_travels_as_a_link_and_as_text(new_context, site_url):
    page = new_context().new_page()
    page.goto(site_url + SOLO)
    phase_of(page)
    hand = page.locator(".bottom .number").all_inner_texts()
    press(page, "open", "menu")
    press(page, "open", "position")
    position = page.input_value("#field-link")
    press(page, "close")
    rush_until(page, "match-over")
    press(page, "open", "share")
    press(page, "show-more")
    link, text = page.input_value("#field-link"), page.input_value("#field-record")
    with page.expect_download() as download:
        press(page, "download")
    assert Path(download.value.path()).read_text() == text

    reader = new_context().new_page()
    reader.goto(position)
    assert phase_of(reader) == "play"
    assert reader.locator(".bottom .number").all_inner_texts() == hand
    saved = saved_match(reader)
    # Into the address bar of the open page, with the full stop of a sentence.
    reader.goto(link + ".")
    expect(reader.locator(".overview")).to_be_visible()
    press(reader, "share")
    press(reader, "show-more")
    assert reader.input_value("#field-record") == text
    press(reader, "close")
    reader.click(CONTINUE)
    expect(reader).to_have_url(site_url)

    from_menu(reader, "import")
    reader.fill("#import-text", text[: text.index("Trick 2")])
    press(reader, "import-text")
    expect(reader.locator(".message")).to_contain_text("cut off at line 10")
    huge = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"x" * 20_000_001}
    reader.set_input_files("#import-file", huge)
    expect(reader.locator(".message")).to_contain_text("limit of 20 MB")
    notepad = text.replace("\n", "\r\n").encode("utf-16")
    reader.set_input_files("#import-file", huge | {"buffer": notepad})
    press(reader, "share")
    press(reader, "show-more")
    assert reader.input_value("#field-record") == text
    assert saved_match(reader) == saved


def test_the_snippets_of_the_embed_dialog_and_both_links_work_in_a_post(page, site_url, serve):
    page.goto(f"{site_url}?players=4&scoring=halve&bots=easy,easy,medium&speed=instant")
    phase_of(page)
    from_menu(page, "embed")
    element, frame = page.input_value("#field-element"), page.input_value("#field-iframe")
    linked = "".join(
        f'<twelve-chips link="{fragment_of(name)}" speed="instant"></twelve-chips>'
        for name in ("position-link-1.txt", "match-link-1.txt")
    )
    post = f'<!doctype html><link rel="icon" href="data:,">{frame}{element}{linked}'
    page.goto(serve({"index.html": post.encode()}).url)
    expect(page.frame_locator("body > iframe").locator(".seat")).to_have_count(4)
    games = []
    for embed in page.locator("twelve-chips").all():
        embed.locator("button").click()
        games.append(embed.frame_locator("iframe"))
        expect(games[-1].locator("#board, .overview")).to_be_visible()
    table, position, replay = games
    expect(table.locator("h1")).to_contain_text("Halve")
    expect(position.locator(CHIP).first).to_be_visible()
    expect(replay.locator("option:checked")).to_have_text("Аня")
    expect(replay.locator(".curve").first).to_be_attached()
