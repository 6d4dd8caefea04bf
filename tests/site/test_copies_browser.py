"""The site as an author drops it on a blog: in any folder, and perhaps in two."""

import pytest
from playwright.sync_api import expect

from player import CHIP, phase_of
from twelve_chips.site.paths import ASSETS

MATCH = "?players=2&bots=easy&seed=7&speed=instant"
OLD_SAVE, OLD_EMBED = "twelve-chips:match:1", "twelve-chips:embed[x]:open"


@pytest.mark.expects_errors
def test_two_copies_keep_their_own_saves_and_open_offline(page, serve, site_files):
    host = serve(site_files | {f"two/{name}": file for name, file in site_files.items()})
    host.redirects = True
    for address in host.url + MATCH, f"{host.url}two/":
        page.goto(address)
        assert (phase_of(page) == "setup") == address.endswith("/")
        page.wait_for_function("() => twelveChipsHost.offlineReady")
    expect(page.get_by_text("Continue")).to_have_count(0)
    page.goto(f"{host.url}two/?players=4&speed=instant")
    phase_of(page)
    host.stop()
    page.goto(host.url.rstrip("/"))
    expect(page.locator(CHIP).first).to_be_visible()
    expect(page.locator(".seat")).to_have_count(2)
    page.goto(f"{host.url}two/")
    expect(page.locator(".seat")).to_have_count(4)


@pytest.mark.parametrize(
    ("keys", "offline", "is_embedded", "apart"),
    [
        ([], [], False, [False, True]),
        ([OLD_SAVE], ["a"], False, [False, True]),
        ([OLD_SAVE], ["b"], False, [True, False]),
        ([OLD_SAVE], ["a", "b"], False, [False, False]),
        ([OLD_SAVE], [], False, [False, False]),
        ([OLD_EMBED], ["b"], True, [False, False]),
    ],
)
def test_what_a_release_stored_stays_with_the_copy_that_stored_it(
    page, serve, keys, offline, is_embedded, apart
):
    """The copy in a/ is opened first. `offline` lists those that the release has been played in."""
    source = (ASSETS / "loader/copies.js").read_bytes()
    blank = b'<!doctype html><link rel="icon" href="data:,">'
    host = serve({"copies.js": source, "a/index.html": blank, "b/index.html": blank})
    page.goto(f"{host.url}a/index.html")
    page.evaluate("(keys) => keys.forEach((key) => localStorage.setItem(key, '{}'))", keys)
    for folder in offline:
        page.evaluate(
            "(name) => caches.open(name).then(() => {})", f"twelve-chips:{host.url}{folder}/:1"
        )
    choose = """async (isEmbedded) => {
        const { choosePrefix, ownPrefix } = await import("../copies.js");
        await choosePrefix(isEmbedded);
        return Boolean(ownPrefix());
    }"""
    for folder, is_apart in zip("abab", apart * 2, strict=True):
        page.goto(f"{host.url}{folder}/index.html")
        assert page.evaluate(choose, is_embedded) == is_apart
