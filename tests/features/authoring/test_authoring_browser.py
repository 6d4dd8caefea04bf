"""Writing for a post, and reading it on a phone."""

from pathlib import Path

from playwright.sync_api import expect

from player import CONTINUE, phase_of, press, rush_until
from tour import from_menu

COMMENT, LONG = '[data-input="comment"]', "Ш" * 90 + " and many more words" * 40
SCROLLERS = """() => [...document.querySelectorAll("*")].filter((node) => {
    const { overflowY } = getComputedStyle(node);
    const scrolls = node === document.documentElement || /auto|scroll/.test(overflowY);
    return scrolls && node.scrollHeight > node.clientHeight + 1;
}).map((node) => node.className || node.tagName)"""
# Of the picture that was last turned into a PNG: texts that pass the edge of the caption's plate.
CUT_TEXTS = """async () => {
    const parsed = new DOMParser().parseFromString(
        window.picture.replace(/<style>.*<.style>/s, ""), "image/svg+xml");
    const svg = document.body.appendChild(parsed.documentElement);
    const widths = [...svg.querySelectorAll("text")].map((text) => text.getBBox().width);
    svg.remove();
    return [Math.max(...widths) > 700, widths.filter((width) => width > 1080)];
}"""
WATCH_PICTURES = """{
    const encode = encodeURIComponent;
    window.encodeURIComponent = (text) =>
        encode(text.startsWith?.("<svg") ? (window.picture = text) : text);
}"""


def tap(page, *chips):
    for chip in chips:
        page.click(f'[data-chip="{chip}"]')


def snippet(page, kind):
    press(page, "share")
    expect(page.locator(".phone .board")).to_be_visible()
    press(page, "show-more")
    return page.input_value(f"#field-{kind}")


def test_two_drafts_from_two_tabs_go_in_a_post_and_are_read_on_a_phone(
    new_context, site_url, serve
):
    author = new_context()
    author.add_init_script(WATCH_PICTURES)
    one, two = author.new_page(), author.new_page()
    for tab in one, two:
        tab.goto(f"{site_url}?speed=instant")
        phase_of(tab)
        from_menu(tab, "editor")
    press(one, "set-stage", "position")
    tap(two, 1, 4, 5, 12, 2, 6, 7, 11, 3, 8, 9, 10)
    for spot, chips in {"bank=0": [6], "centre=0": [5], "hand=0": [1, 4]}.items():
        press(one, "pick-spot", spot)
        tap(one, *chips)
    press(one, "pick-spot", "hand=1")
    tap(one, 2, 7, 8, 11, 3, 9, 10, 12)
    press(one, "pick-leader", 1)
    for tab in one, two:
        tab.click(CONTINUE)
    one.locator(COMMENT).press_sequentially("A red,  first ")
    tap(two, 12)
    two.fill(COMMENT, LONG)
    tap(two, 6, 8)
    press(one, "ask-here")
    one.fill('[data-input="question"]', "Which <b>chip</b>?")
    one.fill('[data-input="answer.8"]', "Too big.")
    press(one, "close")
    press(two, "go-to-step", 1)
    question, replay = snippet(one, "element"), snippet(two, "iframe")
    with two.expect_download() as download:
        press(two, "save-picture")
    assert Path(download.value.path()).read_bytes()[1:4] == b"PNG"
    assert two.evaluate(CUT_TEXTS) == [True, []]
    for _ in range(2):
        press(one, "close")
    expect(one.locator(".draft")).to_have_count(2)
    author.close()

    phone = new_context(has_touch=True, is_mobile=True, viewport={"width": 320, "height": 640})
    post = f"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
        <meta name="viewport" content="width=device-width"><body style="margin:0">
        {replay.replace("560", "480")}{question}"""
    page = phone.new_page()
    page.goto(serve({"index.html": post.encode()}).url)
    game, places = page.frame_locator("body > iframe"), []
    forward = game.locator('[data-action="step-by"][data-value="1"]')
    for comments in 0, 1, 0:
        expect(game.locator("blockquote")).to_have_count(comments)
        places.append(forward.bounding_box())
        assert game.locator("html").evaluate(SCROLLERS) == []
        assert game.locator("#board").evaluate(
            "(board) => board.scrollHeight <= board.clientHeight"
        )
        forward.tap()
    assert all(abs(place["y"] - places[0]["y"]) < 4 for place in places)
    assert places[0]["y"] + places[0]["height"] <= 480
    page.reload()
    expect(game.locator(".spot .chip")).to_have_count(3)

    expect(page.locator("twelve-chips .authors")).to_have_text("A red, first Which <b>chip</b>?")
    page.locator("twelve-chips button").tap()
    game = page.locator("twelve-chips").frame_locator("iframe")
    expect(game.locator("blockquote")).to_have_text("A red, first Which <b>chip</b>?")
    assert game.locator("html").evaluate(SCROLLERS) == []
    game.locator('[data-chip="8"]').tap()
    expect(game.locator('[data-phase="solved"], [data-phase="failed"]')).to_be_visible()
    expect(game.locator("blockquote")).to_have_text("Too big.")
    assert game.locator("html").evaluate(SCROLLERS) == []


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
