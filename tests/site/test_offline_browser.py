"""The offline copy, its updates, and the one-file edition."""

import pytest
from playwright.sync_api import expect

from player import press, rush_until
from site_helpers import CHIP, QUICK_MATCH, expect_playable, wait_for_host
from twelve_chips.site.build import builder, bytecode

MASTER_MATCH = "?players=2&bots=master&scoring=halve&seed=3&speed=instant&lang=ru"
APPLY = 'button[data-action="apply-update"]'


@pytest.fixture(scope="module")
def next_release(site_files):
    sources = bytecode.game_sources()
    sources["twelve_chips/web/main.py"] += "\nimport js\njs.isNextRelease = True\n"
    return builder.site_files(sources)


@pytest.fixture
def host(page, serve, site_files):
    """A site that `page` has visited once."""
    # With nothing in the browser's own cache, each request that the worker makes shows here.
    host = serve(site_files, headers={"Cache-Control": "no-store"})
    page.goto(host.url)
    wait_for_host(page, "offlineReady")
    host.requests.clear()
    return host


def is_next_release(page):
    expect(page.locator("#game")).not_to_have_attribute("data-phase", "loading")
    expect(page.locator("#game")).not_to_have_attribute("data-phase", "error")
    return page.evaluate("window.isNextRelease === true")


def look_for_update(page):
    """Returns the state in which the new worker ends."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 20));
        return worker?.state ?? "redundant";
    }""")


def test_after_one_visit_a_whole_match_plays_with_the_server_stopped(page, host):
    press(page, "open", "menu")
    expect(page.locator('[data-notice="offline-ready"]')).to_be_visible()
    host.stop()
    page.goto(f"{host.url}index.html{MASTER_MATCH}&unknown=1")
    expect_playable(page)
    rush_until(page, "match-over")
    expect(page.locator("#game")).to_have_attribute("data-phase", "match-over")


def test_the_browser_would_install_it(browser_type, whole_browser, tmp_path, site_url):
    # An incognito profile never installs.
    with browser_type.launch_persistent_context(tmp_path, **whole_browser) as profile:
        page = profile.new_page()
        page.goto(site_url)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_an_update_waits_to_be_asked_and_reuses_the_runtime(page, host, next_release, site_files):
    page.goto(host.url + QUICK_MATCH)
    expect_playable(page)
    page.evaluate("window.uninterrupted = true")
    host.files = next_release
    look_for_update(page)
    wait_for_host(page, "updateReady")
    assert page.evaluate("window.uninterrupted")
    chips = page.locator(CHIP).all_inner_texts()
    fetched = {name for name in host.requests if name.startswith("files/")}
    assert fetched == {host.name_of("chips.zip.gz")}
    assert next_release.keys() - site_files.keys() == fetched | {host.name_of("chips.zip.br")}

    host.stop()
    with page.expect_navigation():
        page.evaluate("twelveChipsHost.applyUpdate()")
    assert is_next_release(page)
    expect(page.locator(CHIP)).to_have_text(chips)


def test_an_update_is_offered_and_tidies_only_our_own_caches(page, host, next_release):
    neighbours = ["another-app", f"twelve-chips:{host.origin}/fork/:1"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    before = set(page.evaluate("caches.keys()"))
    host.files = next_release
    page.reload()
    assert not is_next_release(page)
    with page.expect_navigation():
        page.locator(APPLY).first.click()
    assert is_next_release(page)
    wait_for_host(page, "offlineReady")
    for _ in range(100):
        if len(after := set(page.evaluate("caches.keys()"))) == len(before):
            break
        page.wait_for_timeout(100)
    assert after & before == set(neighbours)
    assert not page.evaluate("twelveChipsHost.updateReady")


@pytest.mark.expects_errors
def test_the_crash_screens_reload_takes_the_release_that_mends_it(page, host, next_release):
    page.evaluate("""() => {
        game.setAttribute = () => { delete game.setAttribute; throw Error("boom"); };
    }""")
    page.click('[data-action="continue"]')
    expect(page.locator("#crash-details")).to_contain_text("boom")
    host.files = next_release
    with page.expect_navigation():
        page.click('[data-action="reload"]')
    assert is_next_release(page)


def test_another_tab_stays_whole_on_the_old_release(page, context, host, next_release):
    other = context.new_page()
    other.goto(host.url)
    wait_for_host(other, "offlineReady")
    old_game = host.name_of("chips.zip.gz")
    host.files = next_release
    look_for_update(page)
    with page.expect_navigation():
        page.evaluate("twelveChipsHost.applyUpdate()")
    assert is_next_release(page)
    wait_for_host(page, "offlineReady")
    wait_for_host(other, "updateReady")
    assert not is_next_release(other)
    assert other.evaluate("(name) => fetch(name).then((got) => got.ok)", old_game)


@pytest.mark.expects_errors
def test_an_update_cut_off_half_way_leaves_the_old_release(page, host, next_release, site_files):
    [game] = [name for name in next_release if name.endswith("chips.zip.gz")]
    old_page = {"index.html": site_files["index.html"]}  # A host half-way through a deploy.
    before = page.evaluate("caches.keys()")
    cases = [
        (old_page, {}),
        ({}, {"index.html": "short"}),
        ({}, {game: "missing"}),
        ({}, {game: "cut"}),
    ]
    for files, faults in cases:
        host.files, host.faults = next_release | files, faults
        assert look_for_update(page) == "redundant"
        # What one try did fetch is kept for the next, which would then not meet its fault.
        for name in set(page.evaluate("caches.keys()")) - set(before):
            page.evaluate("(name) => caches.delete(name)", name)
    host.faults = {}
    host.stop()
    page.goto(host.url + QUICK_MATCH)
    expect_playable(page)
    assert not is_next_release(page)
    assert not page.evaluate("twelveChipsHost.updateReady")
    host.start()
    assert look_for_update(page) == "installed"


@pytest.mark.expects_errors
def test_a_retry_mends_a_damaged_offline_copy(page, host):
    page.evaluate(
        "async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response('?'))",
        host.name_of("pyodide.js.gz"),
    )
    page.goto(host.url + QUICK_MATCH)
    page.locator("#load-retry").click()
    expect_playable(page)


def test_an_emptied_cache_is_filled_again_before_the_page_says_it_is_ready(page, host, site_files):
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    wait_for_host(page, "offlineReady")
    unasked = {name for name in site_files if name.endswith(".gz")} - set(host.requests)
    assert unasked == {name for name in site_files if "/workshop." in name or "/sandbox-" in name}
    host.stop()
    page.goto(host.url + MASTER_MATCH)
    expect_playable(page)


def test_the_one_file_edition_plays_from_a_disk_alone(new_context, site_files, tmp_path):
    file = tmp_path / "моя игра.html"
    file.write_bytes(site_files["twelve-chips.html"])
    page = new_context(offline=True).new_page()
    page.goto(file.as_uri() + MASTER_MATCH)
    expect_playable(page)
    rush_until(page, "match-over")
    expect(page.locator("#game")).to_have_attribute("data-phase", "match-over")
