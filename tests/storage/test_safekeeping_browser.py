"""Nothing is lost. app/test_session.py reloads at every single step; this uses real tabs."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from player import (
    CHIP,
    CONTINUE,
    SHORT_MATCH,
    phase_of,
    play_until,
    press,
    rush_until,
    saved_moves,
    step,
    stored,
)
from tour import company_tour, expect_played, from_menu

SAMPLES = Path(__file__).parents[1] / "data/formats"
SOLO = "?players=3&bots=easy,medium&seed=7&speed=instant"


def test_reloads_mid_trick_mid_animation_and_mid_thought_change_nothing(new_context, site_url):
    address = f"{site_url}?players=3&bots=master,master&seed=7&speed="
    steady, reloaded = new_context().new_page(), new_context(service_workers="allow").new_page()
    steady.goto(address + "instant")
    reloaded.goto(address + "normal")
    for turn in (0, 1, 3):
        for page in (steady, reloaded):
            step(page, turn)
        # First with the chip in the air and the next bot thinking, then later in the trick.
        reloaded.wait_for_timeout(400 * turn)
        reloaded.reload()
        assert phase_of(reloaded) == phase_of(steady)
        assert saved_moves(reloaded) == saved_moves(steady)
        assert reloaded.inner_text("#board") == steady.inner_text("#board")


def test_pass_and_play_resumes_behind_the_cover(page, site_url):
    page.goto(f"{site_url}?players=3&bots=&seed=7&speed=instant")
    play_until(page, "take")
    table = page.inner_text("#board")
    page.reload()
    assert phase_of(page) == "handover"
    expect(page.locator(".hand .number")).to_have_count(0)
    page.click(CONTINUE)
    assert page.inner_text("#board") == table


def test_two_tabs_share_a_match_and_a_history(context, site_url):
    one, two = context.new_page(), context.new_page()
    for page in (one, two):
        page.goto(site_url + SHORT_MATCH)
        phase_of(page)
    made = []
    for mover, watcher in [(one, two), (two, one)] * 2:
        step(mover)
        phase_of(mover)
        expect(watcher.locator("#board")).to_have_text(mover.text_content("#board"))
        now = saved_moves(mover)[0]
        assert now[: len(made)] == made != now
        made = now
    two.goto(f"{site_url}?players=2&seed=1&speed=instant")
    for page in (one, two):
        rush_until(page, "match-over")
    from_menu(one, "history")
    expect_played(one, "2")


FILL = """for (let size = 1 << 22, n = 0; size; size >>= 1)
    try { for (;;) localStorage.setItem("other" + n++, "x".repeat(size)); } catch {}"""
DENY = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } })"""


@pytest.mark.parametrize("fault", [FILL, DENY], ids=["full", "denied"])
def test_play_goes_on_without_storage(page, site_url, fault):
    page.add_init_script(fault)
    page.goto(site_url + SHORT_MATCH)
    expect(page.locator('[data-notice="cannot-save"]')).to_be_visible()
    press(page, "dismiss")
    rush_until(page, "match-over")
    expect(page.locator(".notice")).to_have_count(0)
    from_menu(page, "history")
    expect_played(page, "1")


def test_a_match_finished_in_a_full_storage_is_there_after_a_reload(page, site_url):
    page.add_init_script("Object.defineProperty(window, 'indexedDB', { value: undefined })")
    page.goto(site_url + SHORT_MATCH)
    phase_of(page)
    page.evaluate(f"() => {{ {FILL} }}")
    rush_until(page, "match-over")
    with page.expect_navigation():
        page.evaluate("""() => {
            for (const key of Object.keys(localStorage))
                if (key.startsWith("other")) localStorage.removeItem(key);
            location.reload();
        }""")
    assert phase_of(page) == "match-over"
    from_menu(page, "history")
    expect_played(page, "1")


OLD_HISTORY = """([key, text, count]) => {
    for (let year = 1000; year < 1000 + count; year++)
        localStorage.setItem(key.replace("2026", year), text.replace("2026", year));
}"""
# A transaction that dies part of the way through, as when the browser is closed or out of room.
CUT_OFF = """count => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...what) {
        const request = put.apply(this, what);
        if (--count === 0) request.onsuccess = () => this.transaction.abort();
        window.wasCutOff = count <= 0;
        return request;
    };
}"""


def test_the_first_releases_history_moves_whole_though_cut_off_and_can_be_deleted(page, site_url):
    sample = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
    (entry,) = (pair for pair in sample.items() if ":history:" in pair[0])
    old, cut = f"({OLD_HISTORY})({json.dumps([*entry, 2500])})", f"({CUT_OFF})(500)"
    page.add_init_script(f"if (location.search) {{ {old}; {cut} }}")
    page.goto(site_url + "?cut")
    page.wait_for_function("() => window.wasCutOff")
    assert 0 < len(stored(page, "history:")) < 2500
    page.goto(site_url)
    from_menu(page, "history")
    expect_played(page, "2500")
    assert not stored(page, "history:")
    for action, left in (("delete-past", "2499 finished"), ("delete-all", "Finish a match")):
        press(page, action)
        press(page, "agree")
        expect(page.locator(".ledger")).to_contain_text(left)
    page.reload()
    from_menu(page, "history")
    expect(page.locator(".ledger")).to_contain_text("Finish a match")


def test_an_import_that_the_browser_cuts_off_adds_nothing(page, site_url):
    backup = json.loads((SAMPLES / "history-1.json").read_text("utf-8"))
    (match,) = backup["matches"]
    backup["matches"] = [match | {"started": f"{1700 + n}-01-01T10:00:00"} for n in range(300)]
    page.goto(site_url)
    phase_of(page)
    page.evaluate(f"() => {{ {FILL} }}")
    page.evaluate(CUT_OFF, 280)
    from_menu(page, "import")
    page.fill("#import-text", json.dumps(backup))
    for message in ("no match was added", "300 matches added to History; 0"):
        press(page, "import-text")
        expect(page.locator(".message")).to_contain_text(message)


def test_a_newer_save_is_kept_and_can_be_downloaded(page, site_url):
    page.goto(site_url + SOLO)
    phase_of(page)
    ((key, text),) = stored(page, "match:").items()
    newer = json.dumps(json.loads(text) | {"version": 99})
    page.evaluate(
        "([key, text]) => localStorage.setItem('twelve-chips:' + key, text)", [key, newer]
    )
    page.reload()
    expect(page.locator(".notice")).to_contain_text("newer version")
    play_until(page, "round-over")
    with page.expect_download() as download:
        press(page, "download-kept")
    assert Path(download.value.path()).read_text() == newer


@pytest.mark.expects_errors
def test_missing_bot_data_offers_a_retry_or_a_lower_level(new_context, site_url):
    page = new_context().new_page()
    page.route("**/*players3*", lambda route: route.fulfill(status=404))
    page.goto(f"{site_url}?players=3&bots=master,master&seed=7&speed=instant")
    expect(page.locator('[data-notice="no-data"] [data-action="lower-level"]')).to_be_visible()
    page.unroute("**/*players3*")
    press(page, "retry-data")
    assert phase_of(page) == "play"
    expect(page.get_by_role("group", name=re.compile(", Master$"))).to_have_count(2)


@pytest.mark.expects_errors
def test_an_unexpected_error_shows_details_and_the_match_resumes(page, site_url):
    page.goto(site_url + SOLO)
    play_until(page, "take")
    (before,) = saved_moves(page)
    chip = int(page.locator(CHIP).first.get_attribute("data-chip"))
    page.evaluate(
        """() => {
        game.setAttribute = () => { delete game.setAttribute; throw Error("boom"); };
    }"""
    )
    page.locator(CHIP).first.click()
    assert phase_of(page) == "error"
    expect(page.locator("#crash-details")).to_contain_text("boom")
    with page.expect_navigation():
        press(page, "reload")
    assert phase_of(page) != "error"
    assert saved_moves(page)[0][: len(before) + 1] == [*before, chip]


NAMED = "#game bdi"


def test_names_stay_text_on_every_screen(page, site_url):
    names = ["<img src=x id=evil>", "\"'&amp;</bdi>{who}", "👩‍👩‍👧 🎲", "שרה محمد"]
    page.goto(f"{site_url}?speed=instant&seed=7")
    for screen in company_tour(page, names):
        assert page.locator("#evil, #game img").count() == 0
        if screen not in ("lineup", "faces", "home"):
            assert set(page.locator(NAMED).all_text_contents()) == set(names), screen
    press(page, "open", "share")
    press(page, "show-more")
    text = page.input_value("#field-record")
    assert all(name in text for name in names)
    page.goto(page.input_value("#field-link"))
    expect(page.locator(".overview")).to_be_visible()
    assert set(page.locator(NAMED).all_text_contents()) == set(names)
    page.click(CONTINUE)
    from_menu(page, "history")
    expect(page.locator(".past b")).to_contain_text("!")
    assert any(name in page.text_content(".past b") for name in names)
    assert page.locator("#evil, #game img").count() == 0
