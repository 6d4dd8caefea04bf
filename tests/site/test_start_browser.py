"""What shortens the wait: the screen shown before Python, and the interpreter's snapshot."""

import pytest
from playwright.sync_api import expect

from inspection import AXE_VIOLATIONS
from player import CONTINUE, all_moves, phase_of, rush_until, saved_match, step
from site_helpers import QUICK_MATCH, expect_playable, wait_for_host

LEADS = "?players=3&seed=6&speed=instant"
HOLD_PYTHON = """
const compile = WebAssembly.compile, gate = new Promise((open) => (window.letPythonStart = open));
WebAssembly.compile = (bytes) => gate.then(() => compile(bytes));
"""
NOTE_FIRST_LOOK = """
new MutationObserver((_, observer) => {
  if (!document.querySelector(".shell")) return;
  observer.disconnect();
  window.wasShownAtOnce = document.querySelector(".shell").checkVisibility();
}).observe(document, { subtree: true, childList: true });
"""
IS_RESTORED = "performance.getEntriesByName('twelve-chips:ready')[0].detail.isRestored"
REWRITE_SNAPSHOT = """async ([old, replacement, isSealed]) => {
  const cache = await caches.open((await caches.keys())[0]), kept = await cache.match("snapshot");
  const bytes = new Uint8Array(await kept.arrayBuffer());
  const text = new TextDecoder("latin1").decode(bytes), put = new TextEncoder().encode(replacement);
  for (let at = text.indexOf(old); at >= 0; at = text.indexOf(old, at + 1)) bytes.set(put, at);
  const hashOf = async (piece) =>
    btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", piece))));
  const end = bytes.indexOf(10);
  let hashes = new TextDecoder().decode(bytes.subarray(0, end));
  for (let at = end + 1; at < bytes.length; at += 1 << 20)
    hashes += await hashOf(bytes.subarray(at, at + (1 << 20)));
  const seal = await hashOf(new TextEncoder().encode(hashes));
  const headers = isSealed ? { Seal: seal } : kept.headers;
  await cache.put("snapshot", new Response(bytes, { headers }));
}"""


def test_the_first_screen_takes_a_press_before_python(page, site_url, axe_source):
    page.add_init_script(HOLD_PYTHON)
    page.goto(f"{site_url}?lang=ru&speed=instant&fbclid=1")
    page.evaluate(axe_source)
    assert page.evaluate(AXE_VIOLATIONS) == []
    page.get_by_role("button", name="Задачи").click()
    page.get_by_role("button", name="Играть", exact=True).click()
    expect(page.locator(CONTINUE)).to_have_count(0)
    expect(page.locator("#game")).to_have_attribute("data-phase", "loading")
    page.evaluate("letPythonStart()")
    expect(page.locator("#dialog-title")).to_have_text("1. Первая победа", timeout=60_000)


def test_the_first_screen_waits_for_its_typeface_but_not_for_ever(page, serve, site_files):
    host = serve(site_files)
    host.faults[host.name_of("art.json.gz")] = "stalled"
    page.add_init_script(HOLD_PYTHON + NOTE_FIRST_LOOK)
    page.goto(host.url)
    shell = page.locator(".shell")
    expect(shell).to_be_visible()
    assert not page.evaluate("wasShownAtOnce")
    expect(page.locator("#cast")).to_have_count(0)
    host.faults.clear()
    page.reload()
    page.wait_for_selector("#cast", state="attached")
    assert shell.is_visible()
    assert "@font-face" in page.evaluate("twelveChipsHost.artStyles")


def test_a_returning_player_sees_their_table_and_can_move_on_it(page, site_url):
    page.goto(site_url + LEADS)
    step(page)
    phase_of(page)
    table, moves = page.inner_text("#board"), all_moves(page)
    page.add_init_script(HOLD_PYTHON)
    page.reload()
    assert page.inner_text("#board") == table
    chip = page.locator("button.chip:not(.barred)").last
    pressed = int(chip.inner_text())
    chip.click()
    page.evaluate("letPythonStart()")
    phase_of(page)
    assert all_moves(page)[: len(moves) + 1] == [*moves, pressed]

    for other in QUICK_MATCH, f"{LEADS}&quick=yes":
        page.goto(site_url + other)
        expect(page.locator("#prerender")).to_have_count(0)
    page.goto(site_url + LEADS)
    expect(page.locator("#prerender")).to_have_count(1)
    page.evaluate("localStorage['twelve-chips:settings'] = '{}'")
    page.reload()
    expect(page.locator("#prerender")).to_have_count(0)


def test_the_picture_gives_its_room_to_a_save(page, site_url):
    page.goto(site_url + LEADS)
    page.wait_for_function("() => localStorage['twelve-chips-still']")
    page.evaluate("""() => {
        for (let size = 1 << 23, n = 0; size; n++)
          try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; }
    }""")
    step(page)
    phase_of(page)
    assert all_moves(page)
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.expects_errors
@pytest.mark.unseeded
def test_a_repeat_visit_starts_from_a_snapshot_and_from_no_bad_one(page, site_url):
    def visit(query=LEADS):
        page.goto(site_url + query)
        expect_playable(page)
        wait_for_host(page, "offlineReady")
        return "restored" if page.evaluate(IS_RESTORED) else "plain"

    def new_seeds():
        page.evaluate("localStorage.clear()")
        assert visit("?players=2&bots=master&speed=instant") == "restored"
        return saved_match(page)["seed"]

    assert visit() == "plain"
    assert new_seeds() != new_seeds()
    rush_until(page, "round-over")

    page.evaluate(REWRITE_SNAPSHOT, ["Session", "Fession", False])
    assert visit() == "plain"
    page.evaluate(REWRITE_SNAPSHOT, ["Mozilla", "Godzill", True])
    assert visit() == "plain"
    # This one passes every check, and then the game cannot be imported.
    page.evaluate(REWRITE_SNAPSHOT, ["twelve_chips.zip", "twelve_chips.zap", True])
    assert visit() == "plain"
    assert visit() == "restored"
