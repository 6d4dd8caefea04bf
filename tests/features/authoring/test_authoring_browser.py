"""Writing a question in the page, and answering it on another device."""

from pathlib import Path

from playwright.sync_api import expect

from player import CONTINUE, phase_of, play_until, press, rush_until
from tour import from_menu, shared_link


def test_a_question_is_written_pictured_and_answered(new_context, site_url):
    page = new_context().new_page()
    page.goto(f"{site_url}?speed=instant")
    phase_of(page)
    from_menu(page, "editor")
    for chip in (1, 4, 5, 12, 2, 6, 7, 11, 3, 8, 9, 10):
        page.click(f'[data-chip="{chip}"]')
    page.click(CONTINUE)
    for chip in (12, 6, 8):
        page.click(f'[data-chip="{chip}"]')
    page.locator('[data-input="comment"]').press_sequentially("Two reds,  1 choice ")
    page.reload()
    expect(page.locator('[data-input="comment"]')).to_have_value("Two reds,  1 choice")
    press(page, "ask-here")
    page.fill('[data-input="question"]', "Which <b>red</b>?")
    page.fill('[data-input="answer.8"]', "Too big.")
    link = shared_link(page)
    press(page, "share")
    press(page, "show-more")
    with page.expect_download() as download:
        press(page, "save-picture")
    picture = Path(download.value.path()).read_bytes()
    assert (picture[1:4], int.from_bytes(picture[16:20])) == (b"PNG", 1200)

    reader = new_context().new_page()
    reader.goto(link.replace("#", "?speed=instant#"))
    assert phase_of(reader) == "take"
    expect(reader.locator("blockquote")).to_have_text("Which <b>red</b>?")
    reader.click('[data-chip="8"]')
    assert phase_of(reader) in ("solved", "failed")
    expect(reader.locator("blockquote")).to_have_text("Too big.")
    reader.click(CONTINUE)
    play_until(reader, "round-over")


def test_a_phone_shares_a_challenge_and_the_friend_sees_both_scores(new_context, site_url):
    phone = new_context(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    phone.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    page = phone.new_page()
    page.goto(f"{site_url}?players=2&bots=easy&speed=instant")
    rush_until(page, "match-over")
    from_menu(page, "settings")
    expect(page.get_by_text("Shortcuts").first).to_be_hidden()
    press(page, "close")
    press(page, "open", "share")
    press(page, "pick-offer", "challenge")
    press(page, "send")
    friend = new_context().new_page()
    friend.goto(page.evaluate("shared.url") + "&speed=instant")
    rush_until(friend, "match-over")
    expect(friend.locator(".scores b")).to_have_count(2)
    mine, theirs = friend.locator(".scores b").all_inner_texts()
    assert mine == theirs
    assert mine in page.evaluate("shared.text")
