"""Embeds in the layouts and at the addresses of real posts, on another origin than the game's.

Most frames here hold only the loader's frame.js, so that no Python has to start.
"""

import json
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from embeds import ELEMENT, POSTER, make_a_move, table
from inspection import LAYOUT_FAULTS
from player import phase_of, play_until, stored
from site_helpers import CHIP, QUICK_MATCH, expect_playable
from tour import from_menu
from twelve_chips.features.sharing.snippets import snippets
from twelve_chips.i18n import Words
from twelve_chips.match.new_match import new_match
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.link import POSITION, Link, write_fragment
from twelve_chips.site import paths
from twelve_chips.site.build import builder, bytecode
from twelve_chips.site.build.page import MATCH_PARAMETERS

SAMPLES = Path(__file__).parents[1] / "data/formats"
TABLE = {"players": "3", "bots": "easy,easy", "seed": "7", "speed": "instant"}
OPEN_TO_ALL = {"Access-Control-Allow-Origin": "*"}
HEAD = '<!doctype html><link rel="icon" href="data:,">'
STAND_IN = f"""{HEAD}<body style="margin:0">
    <script type="importmap">{{"imports": {{"build:values": "./values.js"}}}}</script>
    <script type="module">
    import {{ frameSlot }} from "./loader/frame.js"; window.slot = frameSlot()</script>"""
# Each is a container's style, and the markup round the embed in it.
LAYOUTS = [
    ("", "{}"),
    ("", "<p>{}</p>"),
    ("display:grid", "{}"),
    ("display:grid", "<article><div>{}</div></article>"),
    ("display:grid; place-items:center", "{}"),
    ("display:grid; place-content:center", "<div>{}</div>"),
    ("display:grid; grid-template-columns:1fr", "<div>{}</div>"),
    ("display:flex", "{}"),
    ("display:flex; justify-content:center", "<div>{}</div>"),
    ("display:flex; flex-wrap:wrap", "{}"),
    ("display:flex; flex-direction:column; align-items:center", "{}"),
    ("display:flex; flex-direction:column; align-items:center", "<div>{}</div>"),
    ("display:flex; flex-direction:column; height:200px; overflow:hidden", "{}"),
    ("display:flow-root", '<div style="float:right">{}</div>'),
    ("text-align:center", '<span style="display:inline-block">{}</span>'),
    ("position:relative", '<div style="position:absolute">{}</div>'),
    ("", '<div style="width:fit-content; margin:auto">{}</div>'),
    ("", '<table style="border-spacing:0"><td style="padding:0">{}</table>'),
    ("direction:rtl", "{}"),
]


@pytest.fixture
def site(serve, site_files):
    return serve(site_files, headers=OPEN_TO_ALL)


@pytest.fixture
def bare_site(serve, site_files):
    modules = {
        name: (paths.ASSETS / name).read_bytes() for name in ("loader/frame.js", "embed/post.js")
    }
    modules["values.js"] = (
        f'export const BUILD = {{matchParameters: "{MATCH_PARAMETERS}"}}'.encode()
    )
    files = {"index.html": STAND_IN.encode(), "embed.js": site_files["embed.js"]}
    files |= {name: file for name, file in site_files.items() if name.startswith("posters/")}
    return serve(files | modules, headers=OPEN_TO_ALL)


@pytest.fixture
def blog(serve, own_origins):
    """Publishes pages by their names, and returns the address of the blog."""

    def publish(pages, host="127.0.0.1"):
        served = serve({name: f"{HEAD}{body}".encode() for name, body in pages.items()})
        own_origins.add(f"{host}:{served.port}")
        return served.url.replace("127.0.0.1", host)

    return publish


def written_for(site, table=TABLE, fragment=""):
    """What the game's own dialog gives."""
    context = SimpleNamespace(platform=SimpleNamespace(site_url=site.url), words=Words("en"))
    return {each.name: each.text for each in snippets(context, table, fragment)}


def frame_at(page, address):
    page.goto(address)
    if page.locator("twelve-chips").count():
        page.locator(POSTER).click()
    return page.locator("iframe").element_handle().content_frame()


def slot_at(page, address):
    return frame_at(page, address).wait_for_function("() => window.slot").json_value()


def released_slot(*parts):
    """As the first release worked it out."""
    number = 0xCBF29CE484222325
    for letter in "twelve-chips:" + ",".join(parts):
        number = (number ^ ord(letter)) * 0x100000001B3 % 2**64
    digits = ""
    while number:
        number, digit = divmod(number, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return digits


@pytest.mark.parametrize("kind", ["element", "iframe"])
def test_an_embed_fits_any_container(page, blog, bare_site, kind):
    embed = written_for(bare_site)[kind].replace('loading="lazy"', 'srcdoc=""')
    body = "".join(
        f'<main style="{style}">{inner.format(embed)}</main>' for style, inner in LAYOUTS
    )
    theme = "body { margin:0 } main { width:var(--width) } iframe { height:auto }"
    page.goto(blog({"index.html": f"<style>{theme}</style>{body}"}))
    expect(page.locator("iframe, .stage")).to_have_count(len(LAYOUTS))
    boxes = """(all) => all.map((node) => node.getBoundingClientRect())
        .map(({ left, width, height }) => [left, width, height])"""
    for width in (288, 390, 600) if kind == "iframe" else (288, 390, 800, 1200):
        page.locator("html").evaluate(f"(root) => root.style.setProperty('--width', '{width}px')")
        found = page.locator("iframe, .stage").evaluate_all(boxes)
        wanted = [0, width, {800: 600, 1200: 640}.get(width, 560)]
        assert [pair for pair in zip(LAYOUTS, found, strict=True) if pair[1] != wanted] == []


@pytest.mark.parametrize("players", ["3", "4"])
def test_a_round_fits_a_column_of_288_px(page, blog, site, players):
    embed = written_for(site, {"players": players, "seed": "7", "speed": "instant"})["element"]
    embed = embed.replace('lang="en"', 'lang="ru"')
    frame = frame_at(page, blog({"index.html": f'<div style="width:288px">{embed}</div>'}))
    found = []
    play_until(
        frame, "round-over", watch=lambda _: found.extend(frame.evaluate(LAYOUT_FAULTS, False))
    )
    assert (frame.evaluate("innerWidth"), found) == (288, [])


def test_the_posts_margins_for_the_element_do_not_make_it_overflow(page, blog, bare_site):
    style = "<style>twelve-chips { margin:1em 20px; padding:5px } main { width:400px }</style>"
    page.goto(blog({"index.html": f"{style}<main>{written_for(bare_site)['element']}</main>"}))
    assert page.locator(".stage").bounding_box()["width"] == 350


@pytest.mark.parametrize(
    "script",
    [
        '<script type="module" src="{}"></script>',
        '<script type="module">import "{}?v=2"</script>',
        '<script>import("{}")</script>',
        '<script src="{0}"></script><script type="module" src="{0}"></script>',
    ],
)
def test_the_script_runs_as_a_module(page, blog, bare_site, script):
    loaded = script.format(bare_site.url + "embed.js")
    page.goto(blog({"index.html": f'{loaded}<twelve-chips puzzle="x"></twelve-chips>'}))
    page.locator(POSTER).click()
    expect(page.locator("iframe")).to_have_attribute("src", f"{bare_site.url}?puzzle=x")


def test_it_needs_no_more_of_a_posts_policy_than_the_manual_says(page, blog, site):
    policy = f"default-src 'none'; img-src data:; script-src {site.origin}; frame-src {site.origin}"
    link = (SAMPLES / "position-link-2.txt").read_text().strip()
    body = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
        <script src="{site.url}embed.js"></script>
        <twelve-chips puzzle="17"></twelve-chips><twelve-chips link="{link}"></twelve-chips>"""
    page.goto(blog({"index.html": body}))
    expect(page.locator(".dish")).to_have_count(2)


@pytest.mark.parametrize("kind", ["element", "iframe"])
def test_each_post_has_its_own_save_however_the_reader_came(page, blog, bare_site, kind):
    embed = written_for(bare_site)[kind]
    home = blog({"index.html": embed, "a.html": embed, "b.html": embed})
    posts = ["", "?p=1", "?p=2", "?page_id=1", "a.html", "b.html"]
    slots = {post: slot_at(page, home + post) for post in posts}
    assert len(set(slots.values())) == len(posts)
    for post, visit in [
        ("", "?v=8"),
        ("?p=1", "?utm_source=x&p=1#top"),
        ("a.html", "a.html?s=5"),
    ]:
        assert slot_at(page, home + visit) == slots[post], visit


def test_an_element_goes_by_the_canonical_address_and_by_a_route(page, blog, bare_site):
    canonical = '<link rel="canonical" href="/view?n=0">'
    home = blog({"index.html": canonical + written_for(bare_site)["element"]})
    first, *others = (slot_at(page, home + post) for post in ("?n=1", "?n=2", "#/one", "?x#/two"))
    assert len({first, *others}) == 4
    assert slot_at(page, home + "?sid=7&n=1") == first


def test_a_portals_own_parameters_do_not_strand_a_save(page, blog, bare_site):
    query = "`?visit=${Math.random()}&players=3&${Date.now()}#session=${Math.random()}`"
    portal = f"""<iframe></iframe><script>
        document.querySelector("iframe").src = "{bare_site.url}" + {query}</script>"""
    home = blog({"index.html": portal})
    assert slot_at(page, home) == slot_at(page, home + "?again=1")


@pytest.mark.parametrize("kind", ["element", "iframe", "iframe with the new policy"])
def test_a_save_of_the_first_release_goes_to_the_first_post_opened(page, blog, bare_site, kind):
    frame = f'<iframe src="{bare_site.url}{QUICK_MATCH}"></iframe>'
    embed = {
        "element": f'<script src="{bare_site.url}embed.js"></script>{ELEMENT}',
        "iframe": frame,
    }.get(kind, frame.replace("<iframe", '<iframe referrerpolicy="no-referrer-when-downgrade"'))
    home = blog({"index.html": embed, "other.html": frame.replace("players=3", "players=2")})
    old = released_slot(f"http://{urlsplit(home).netloc}/", "/0", QUICK_MATCH, "")
    if kind == "element":
        old = released_slot(home, "", "", "0", QUICK_MATCH.replace(",", "%2C"), "")
    in_storage = frame_at(page, home + "other.html")
    in_storage.wait_for_function("() => window.slot")
    in_storage.evaluate(f"localStorage['twelve-chips:embed[{old}]:open'] = '{{}}'")
    assert slot_at(page, home + "?p=1") == old
    assert (slot_at(page, home + "?p=2") == old) == (kind == "iframe")
    assert slot_at(page, home + "?p=1") == old
    sample = json.loads((SAMPLES / "embed-inherits-1.json").read_text())
    notes = [text for key, text in stored(page.frames[1]).items() if key.endswith(":inherits")]
    assert list(map(json.loads, notes)) == [sample | {"slot": old}]


@pytest.fixture
def partitioned(browser_type, whole_browser, tmp_path):
    """Opens one profile again and again.

    Playwright's usual contexts are private windows, which deny a cross-site frame all storage,
    and its own arguments turn partitioning off.
    """
    features = "ThirdPartyStoragePartitioning"
    arguments = ["--disable-features=Translate", f"--enable-features={features}"]
    options = whole_browser | {"args": arguments}
    return lambda: browser_type.launch_persistent_context(tmp_path / "profile", **options)


def test_a_cross_site_frame_saves_in_its_own_partition(partitioned, blog, site):
    post = {"index.html": written_for(site)["element"]}
    home = blog(post, host="localhost")
    elsewhere = blog({"index.html": "<iframe></iframe>"}, host="elsewhere.localhost")
    with partitioned() as browser:
        page = browser.new_page()
        frame = frame_at(page, home)
        moved = make_a_move(frame)
        assert stored(frame, "embed[")
        expect(frame.locator('[data-notice="cannot-save"]')).to_have_count(0)
    with partitioned() as browser:
        page, plain = browser.new_page(), site.url + "licenses/README.txt"
        assert table(frame_at(page, home)) == moved
        page.goto(plain)
        assert stored(page) == {}
        frame = frame_at(page, elsewhere)
        frame.goto(plain)
        assert stored(frame) == {}


@pytest.mark.parametrize("kind", ["element", "iframe"])
def test_a_position_is_resumed_after_a_reload_and_can_be_started_again(page, blog, site, kind):
    # The player leads, and wins with the 12, so neither table depends on the bots' luck.
    fragment = write_fragment(Link(POSITION, new_match(Lineup(), "", seed=10).match.record))
    home = blog({"index.html": written_for(site, {"speed": "instant"}, fragment)[kind]})
    frame = frame_at(page, home)
    start, moved = table(frame), make_a_move(frame)
    frame = frame_at(page, home)
    assert table(frame) == moved != start
    frame.get_by_text("Start this position again").first.click()
    assert table(frame) == start


def scroll_after(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    # Keys scroll smoothly, so a scroll shows only some frames later.
    page.wait_for_timeout(400)
    return page.evaluate("[scrollX, scrollY]")


def test_keys_scroll_what_is_in_the_frame_and_never_the_post(page, blog, bare_site):
    room = '<body style="width:300vw; height:300vh">'
    frame = frame_at(page, blog({"index.html": room + written_for(bare_site)["iframe"]}))
    frame.wait_for_function("() => window.slot")
    box = '<div style="height:100px; overflow:auto"><p style="height:150px">Long</p></div><input>'
    frame.evaluate("(box) => document.body.innerHTML = box", box)
    frame.click("p", position={"x": 5, "y": 5})
    assert scroll_after(page, "ArrowDown") == [0, 0]
    frame.wait_for_function("() => document.querySelector('div').scrollTop > 0")
    frame.evaluate("document.querySelector('div').scrollTop = 999")
    assert scroll_after(page, "ArrowDown", "ArrowRight", "Space") == [0, 0]
    frame.locator("input").press_sequentially("a b")
    expect(frame.locator("input")).to_have_value("a b")
    frame.evaluate("document.body.replaceChildren()")
    page.keyboard.press("PageDown")
    page.wait_for_function("() => scrollY > 0")


def test_arrow_keys_leave_the_post_alone_while_the_bots_move(page, blog, site):
    embed = written_for(site, TABLE | {"speed": "slow"})["element"]
    frame = frame_at(page, blog({"index.html": f'<body style="height:300vh">{embed}'}))
    expect_playable(frame)
    frame.locator(CHIP).first.focus()
    page.keyboard.press("ArrowRight")
    expect(frame.locator(CHIP).nth(1)).to_be_focused()
    page.keyboard.press("Enter")
    expect(frame.locator("#game")).to_have_attribute("data-phase", "wait")
    assert scroll_after(page, "ArrowDown", "ArrowDown") == [0, 0]


def test_snippets_made_on_loopback_or_in_the_one_file_lead_to_the_published_site(
    page, serve, monkeypatch, tmp_path
):
    monkeypatch.setenv("TWELVE_CHIPS_URL", "https://me.example/chips")
    files = builder.site_files(bytecode.game_sources())
    (tmp_path / "one.html").write_bytes(files["twelve-chips.html"])
    for address in (serve(files).url, (tmp_path / "one.html").as_uri()):
        page.goto(address + QUICK_MATCH)
        phase_of(page)
        from_menu(page, "embed")
        assert 'src="https://me.example/chips/embed.js"' in page.input_value("#field-element")
        expect(page.locator("#dialog .message")).to_have_count(0)


def test_a_snippet_made_on_loopback_says_so_and_keeps_the_seats(page, blog, site):
    page.goto(f"{site.url}?players=3&bots=easy,person,medium&seed=7&speed=instant")
    authors = table(page)
    from_menu(page, "embed")
    expect(page.locator("#dialog .message")).to_contain_text("this computer only")
    element = page.input_value("#field-element")
    assert "speed" not in element
    assert table(frame_at(page, blog({"index.html": element}))) == authors
