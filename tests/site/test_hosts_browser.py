"""What ordinary hosts do to a site, and what phones ask of it."""

import re

import pytest
from playwright.sync_api import expect

from inspection import LAYOUT_FAULTS
from player import SHORT_MATCH, phase_of, press, rush_until
from site_helpers import QUICK_MATCH, expect_playable
from tour import from_menu
from twelve_chips.site.build.words import site_words

BLOCKED = site_words("en", "loader")["blocked"]
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)
COUNT_MODULES = """
window.small = [];
const compile = WebAssembly.compile;
WebAssembly.compile = (bytes) => (bytes.length < 1000 && small.push(bytes.length), compile(bytes));
"""


@pytest.mark.expects_errors
def test_served_with_no_last_slash_it_plays_and_says_when_the_one_file_is_out_of_reach(
    page, serve, site_files
):
    host = serve(site_files)
    page.goto(host.url.rstrip("/") + QUICK_MATCH)
    expect_playable(page)
    from_menu(page, "more")
    for link in ("a.licences", "a.to-workshop"):
        assert page.request.get(page.get_attribute(link, "href")).ok
    with page.expect_download():
        press(page, "download-one-file")
    host.faults["twelve-chips.html"] = "missing"
    press(page, "download-one-file")
    expect(page.locator(".message")).to_contain_text("needs a connection")


@pytest.mark.expects_errors
@pytest.mark.parametrize("change", [b"<script> ", b'<script type="later/javascript">'])
@pytest.mark.parametrize("scripts", [slice(None), slice(1, None)], ids=["both", "loader"])
def test_scripts_that_the_host_minified_or_deferred_are_named(
    page, serve, site_files, change, scripts
):
    html = site_files["index.html"]
    for found in reversed(list(re.finditer(b"<script>", html))[scripts]):
        html = html[: found.start()] + change + html[found.end() :]
    page.goto(serve(site_files | {"index.html": html}).url)
    expect(page.get_by_text(BLOCKED).locator("visible=true")).to_have_count(1)


def test_the_one_file_is_not_called_stalled_while_it_arrives(page, serve, site_files):
    page.clock.install()
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    link = {"downloadThroughput": 500_000, "uploadThroughput": 500_000, "latency": 0}
    network.send("Network.emulateNetworkConditions", {"offline": False} | link)
    page.goto(serve(site_files).url + "twelve-chips.html", wait_until="commit")
    pieces = page.locator("script[data-file]")
    for _ in range(4):
        pieces.nth(pieces.count()).wait_for(state="attached")
        page.clock.run_for(10_000)
    assert page.get_attribute("#game", "data-phase") == "loading"


def test_an_iphone_plays_a_match_without_wasm_gc_and_clear_of_the_notch(new_context, site_url):
    size = {"width": 390, "height": 844}
    page = new_context(user_agent=IPHONE, viewport=size, is_mobile=True, has_touch=True).new_page()
    page.add_init_script(COUNT_MODULES)
    insets = {"insets": {"top": 47, "bottom": 34}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    page.goto(site_url + SHORT_MATCH)
    expect_playable(page)
    hand = page.locator(".own .hand").bounding_box()
    assert page.locator(".bar").bounding_box()["y"] >= 47
    assert hand["y"] + hand["height"] <= 844 - 34
    rush_until(page, "match-over")
    assert page.evaluate("small") == []


def test_the_table_grows_with_a_large_default_font(page, site_url):
    page.set_viewport_size({"width": 360, "height": 640})
    page.add_init_script(COUNT_MODULES)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.goto(f"{site_url}?players=4&seed=7&speed=instant")
    phase_of(page)
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert [fault for fault in page.evaluate(LAYOUT_FAULTS, True) if "overlap" in fault] == []
    # Off an iPhone the guarded module is compiled, so the iPhone's test can fail.
    assert page.evaluate("small")


@pytest.mark.expects_errors
def test_an_older_chrome_is_refused_with_the_versions_needed(new_context, site_url):
    page = new_context(user_agent="Mozilla/5.0 AppleWebKit/537.36 Chrome/111.0.0.0").new_page()
    page.goto(site_url)
    expect(page.locator("#load-status")).to_contain_text("Chrome 112")
