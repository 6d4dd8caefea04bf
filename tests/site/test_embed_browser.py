"""The game inside someone else's page, on another origin."""

import pytest
from playwright.sync_api import expect

from embeds import ELEMENT, POSTER, make_a_move, table
from player import SHORT_MATCH, play_until, press, rush_until
from site_helpers import QUICK_MATCH, expect_playable

SAVED = "Object.fromEntries(Object.entries(localStorage))"
COUNT_CUES = """
window.cues = {};
Navigator.prototype.vibrate = () => (cues.vibration = true);
OscillatorNode.prototype.start = AudioBufferSourceNode.prototype.start = () => (cues.sound = true);
AudioScheduledSourceNode.prototype.stop = () => {};
"""


@pytest.fixture
def site(serve, site_files):
    return serve(site_files, headers={"Access-Control-Allow-Origin": "*"})


@pytest.fixture
def open_post(page, serve, site):
    def open_with(body, head=""):
        html = f"""<!doctype html><link rel="icon" href="data:,">{head}
            <script src="{site.url}embed.js" async></script><body>{body}"""
        blog = serve({"index.html": html.encode()})
        page.goto(blog.url)
        return blog

    return open_with


def game_frame(page, index=0):
    frame = page.locator("iframe").nth(index).element_handle().content_frame()
    expect_playable(frame)
    return frame


def test_a_reader_who_scrolls_past_fetches_only_the_poster(page, open_post, site):
    open_post(f'<twelve-chips lang="ru"></twelve-chips><div style="height:200vh"></div>{ELEMENT}')
    expect(page.locator(POSTER).first).to_contain_text("Играть")
    page.locator(POSTER).last.hover()
    page.wait_for_load_state("networkidle")
    assert [name for name in site.requests if not name.startswith("posters/")] == ["embed.js"]
    assert site.bytes_sent["embed.js"] <= 30_000


def test_it_sizes_itself_and_shares_no_styles(page, open_post):
    measure = """(poster) => [poster, ...poster.querySelectorAll("*")].map((node) => {
        const style = getComputedStyle(node);
        return [...style].map((name) => style.getPropertyValue(name)).join();
    })"""
    body = f'<div style="width:600px">{ELEMENT}</div><button id="own" class="play">Mine</button>'
    open_post(body)
    expect(page.locator(f"{POSTER} svg")).to_have_count(2)
    plain = page.locator(POSTER).evaluate(measure)
    box = page.locator("twelve-chips").bounding_box()
    assert box["width"] == 600
    assert box["height"] >= 450
    assert page.locator("#own").evaluate("own => getComputedStyle(own).position") == "static"
    loud = "color:red; font:italic 40px/3 serif; letter-spacing:9px; text-transform:uppercase"
    open_post(body, f"<style>* {{ {loud}; direction:rtl }} button, svg {{ margin:50px }}</style>")
    expect(page.locator(f"{POSTER} svg")).to_have_count(2)
    assert page.locator(POSTER).evaluate(measure) == plain


def test_the_element_plays_a_match_and_tells_the_post(page, open_post):
    open_post(ELEMENT + '<iframe srcdoc="A stranger" id="stranger"></iframe>')
    page.evaluate("window.ends = []; addEventListener('match-end', (end) => ends.push(end.detail))")
    page.locator(POSTER).click()
    frame = page.locator("twelve-chips iframe").element_handle().content_frame()
    forge = "top.postMessage({ type: 'twelve-chips:match-end', result: 'forged' }, '*')"
    page.evaluate(forge)
    page.locator("#stranger").element_handle().content_frame().evaluate(forge)
    expect_playable(frame)
    rush_until(frame, "match-over")
    page.wait_for_function("() => ends.length")
    [result] = page.evaluate("ends")
    assert result.keys() == {"players", "scoring", "winners", "tokens", "assisted"}
    assert result["winners"] == [seat for seat, won in enumerate(result["tokens"]) if won == 3]


def test_it_never_takes_focus_or_scrolls_the_post(page, open_post, site):
    frame = f'<iframe src="{site.url}{QUICK_MATCH}" width="600" height="450"></iframe>'
    open_post(f'<input autofocus><div style="height:300vh"></div>{ELEMENT}{frame}')
    page.locator("input").focus()
    page.locator(POSTER).dispatch_event("click")
    game_frame(page, 0)
    game_frame(page, 1)
    assert page.evaluate("[document.activeElement.localName, scrollY]") == ["input", 0]


def test_an_embed_is_silent_and_still_where_the_site_sounds_and_vibrates(page, open_post, site):
    def cues_of_two_moves(frame):
        for _ in range(2):
            make_a_move(frame)
        return frame.evaluate("cues")

    page.add_init_script(COUNT_CUES)
    open_post(ELEMENT.replace("instant", "fast"))
    page.locator(POSTER).click()
    assert cues_of_two_moves(game_frame(page)) == {}
    page.goto(site.url + QUICK_MATCH.replace("instant", "fast"))
    assert cues_of_two_moves(page) == {"sound": True, "vibration": True}


def test_a_keyboard_reader_keeps_their_place(page, open_post):
    open_post(ELEMENT)
    page.locator(POSTER).press("Enter")
    expect(page.locator("iframe")).to_be_focused()


@pytest.mark.parametrize("kind", ["element", "iframe"])
def test_twin_embeds_and_the_main_site_keep_three_matches(page, context, open_post, site, kind):
    main = context.new_page()
    main.goto(site.url + QUICK_MATCH)
    make_a_move(main)
    saved = main.evaluate(SAVED)
    saved.pop("twelve-chips-still", None)  # The main site draws it a moment after a move.
    iframe = f'<iframe src="{site.url}{QUICK_MATCH}" width="600" height="450"></iframe>'
    open_post({"element": ELEMENT, "iframe": iframe}[kind] * 2)

    def open_both():
        for _ in range(2 * (kind == "element")):
            page.locator(POSTER).last.click()
        return game_frame(page, 0), game_frame(page, 1)

    first, second = open_both()
    untouched, moved = table(first), make_a_move(second)
    page.reload()
    assert [table(frame) for frame in open_both()] == [untouched, moved]
    now = main.evaluate(SAVED)
    assert len(now) > len(saved), "the embeds share the site's storage in this test"
    assert {key: now[key] for key in saved} == saved


def test_it_plays_in_a_sandbox_and_says_once_that_it_cannot_save(page, open_post, site):
    address = site.url + SHORT_MATCH
    open_post(f'<iframe sandbox="allow-scripts" src="{address}" width="600" height="450"></iframe>')
    frame = game_frame(page)
    notice = frame.locator('[data-notice="cannot-save"]')
    expect(notice).to_have_count(1)
    rush_until(frame, "match-over")
    expect(frame.locator("#game")).to_have_attribute("data-phase", "match-over")
    assert notice.count() <= 1


@pytest.mark.parametrize("link", ["p=abc", "#p=abc", "https://elsewhere.example/?x=1#p=abc"])
def test_attributes_become_the_address_and_nothing_else_does(page, open_post, site, link):
    open_post(f'<twelve-chips bots="" seed="1&amp;x=2" src="x" link="{link}"></twelve-chips>')
    page.locator(POSTER).click()
    expect(page.locator("iframe")).to_have_attribute(
        "src", f"{site.url}?bots=&seed=1%26x%3D2#p=abc"
    )


@pytest.mark.parametrize("name", ["example.html", "example-ru.html"])
def test_the_example_post_shows_its_positions_on_a_small_phone(page, site_url, axe_source, name):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(site_url + name)
    expect(page.locator(f"{POSTER} .dish")).to_have_count(4)
    sizes = "(img) => [img.naturalHeight, Number(img.getAttribute('height'))]"
    drawn, declared = page.locator("img").evaluate(sizes)
    assert drawn == declared
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.evaluate(axe_source)
    assert page.evaluate("axe.run().then((result) => result.violations)") == []


def test_the_example_post_hears_of_its_question_and_leads_back_to_it_and_the_replay(page, site_url):
    page.goto(site_url + "example.html")
    page.locator(POSTER).first.click()
    question, line = game_frame(page), page.get_by_role("status").first
    question.click('[data-chip="12"]')
    expect(line).to_contain_text("Not that one")
    press(question, "answer-again")
    question.click('[data-chip="3"]')
    expect(line).to_contain_text("Now see why")
    page.locator(POSTER).first.click()
    replay = page.locator("iframe").last.element_handle().content_frame()
    # Each comes back where its reader left it.
    for frame, words in ((question, "Yes. The 10 wins"), (replay, "Anna gives")):
        press(frame, "continue")
        expect(frame.locator("blockquote")).to_have_count(0)
        press(frame, "reopen-link")
        expect(frame.locator("blockquote")).to_contain_text(words)


def test_a_puzzle_is_played_at_the_given_speed_and_tells_the_post(page, open_post):
    open_post('<twelve-chips puzzle="17" speed="slow"></twelve-chips>')
    page.evaluate("window.ends = []; addEventListener('puzzle-end', (e) => ends.push(e.detail))")
    page.locator(POSTER).click()
    frame = game_frame(page)
    expect(frame.locator("html")).to_have_attribute("data-speed", "slow")
    ending = play_until(frame, "solved", "failed")
    page.wait_for_function("() => ends.length")
    result = {"puzzle": 17, "solved": ending == "solved", "assisted": False}
    assert page.evaluate("ends") == [result]
