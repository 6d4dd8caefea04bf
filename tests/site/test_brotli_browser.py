"""The smaller copies, for a browser whose DecompressionStream unpacks Brotli."""

import pytest
from playwright.sync_api import expect

from site_helpers import QUICK_MATCH, expect_playable, wait_for_host, with_brotli


@pytest.mark.expects_errors
def test_the_page_and_the_worker_fetch_only_brotli_and_play_offline(page, serve, site_files):
    host = serve(with_brotli(site_files, page))
    page.goto(host.url + QUICK_MATCH)
    expect_playable(page)
    wait_for_host(page, "offlineReady")
    assert {name[-3:] for name in host.requests if name.startswith("files/")} == {".br"}
    host.stop()
    page.goto(host.url + "?players=2&bots=master&speed=instant")
    expect_playable(page)


@pytest.mark.expects_errors
def test_a_damaged_copy_is_refused_and_a_retry_mends_it(page, serve, site_files):
    host = serve(with_brotli(site_files, page))
    name = host.name_of("pyscript-core.js.br")
    for fault in ("altered", "short"):
        host.faults[name] = fault
        page.goto(host.url + QUICK_MATCH)
        expect(page.locator("#load-details")).to_contain_text(name)
    host.faults.clear()
    page.locator("#load-retry").click()
    expect_playable(page)


def test_it_starts_on_a_host_that_has_the_browser_unpack_brotli(page, serve, site_files):
    host = serve(with_brotli(site_files, page))
    host.packed = {name: file for name, file in site_files.items() if name.endswith(".br")}
    page.goto(host.url + QUICK_MATCH)
    expect_playable(page)


def test_the_one_file_holds_only_gzip_and_plays_there_too(page, site_files, site_folder):
    with_brotli(site_files, page)
    page.goto((site_folder / "twelve-chips.html").as_uri() + QUICK_MATCH)
    expect_playable(page)
