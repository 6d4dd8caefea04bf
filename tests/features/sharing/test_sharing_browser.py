"""Links, records and snippets, opened by those who are sent them."""

from pathlib import Path

from playwright.sync_api import expect

from fake_page import SAMPLES
from player import (
    CHIP,
    CONTINUE,
    SHORT_MATCH,
    phase_of,
    press,
    rush_until,
    saved_match,
)
from tour import from_menu


def fragment_of(sample):
    return (SAMPLES / sample).read_text().strip().partition("#")[2]


def test_a_match_travels_as_a_link_and_as_text(new_context, site_url):
    page = new_context().new_page()
    page.goto(site_url + SHORT_MATCH)
    phase_of(page)
    hand = page.locator(".own .number").all_inner_texts()
    assert hand
    from_menu(page, "position")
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
    assert reader.locator(".own .number").all_inner_texts() == hand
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
    expect(reader.locator(".message")).to_contain_text("cut off at line 9")
    huge = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"x" * 20_000_001}
    reader.set_input_files("#import-file", huge)
    expect(reader.locator(".message")).to_contain_text("limit of 20 MB")
    reader.set_input_files("#import-file", huge | {"buffer": bytes(range(256)) * 2000})
    expect(reader.locator(".message")).to_contain_text("too large for a record")
    notepad = text.replace("\n", "\r\n").encode("utf-16")
    reader.set_input_files("#import-file", huge | {"buffer": notepad})
    press(reader, "open-read")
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
    expect(replay.locator('[aria-pressed="true"]').first).to_contain_text("Аня")
    expect(replay.locator(".curve").first).to_be_attached()
