"""Playing with friends, on real relay software that each test starts on loopback."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from company import LOBBY, PATIENCE_MS, come_in, history_of, invitation, play_until
from fake_page import SAMPLES
from fault_proxy import FaultProxy
from inspection import AXE_VIOLATIONS, LAYOUT_FAULTS
from player import CHIP, CONTINUE, press
from relays import KINDS, Relay, address_of, is_loopback
from site_helpers import QUICK_MATCH, expect_playable
from tour import LONG_NAMES, SIZES, from_menu
from twelve_chips.engine.match import Match
from twelve_chips.features.friends import build
from twelve_chips.records.link import read_code
from twelve_chips.site import paths
from twelve_chips.site.build import page as pages

HIDDEN_AND_NOTIFIED = """() => {
    window.told = [];
    window.Notification = class {
        static requestPermission = async () => "granted";
        constructor(text) { told.push(text); }
    };
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


@pytest.fixture
def start_relays():
    started = []

    def start(*kinds):
        started.extend(map(Relay, kinds))
        return started

    yield start
    for relay in started:
        relay.stop()


@pytest.fixture
def phones(start_relays, new_context):
    # It asks for `start_relays` so that the relays outlive the pages.
    size = {"width": 360, "height": 640}
    return lambda count, **options: [
        new_context(viewport=size, **options).new_page() for _ in range(count)
    ]


def one_record(pages):
    ((code,),) = {tuple(history_of(page)) for page in pages}
    record = read_code(code)
    assert Match.from_record(record).winners
    return record


def test_the_site_under_test_lists_no_relay_beyond_loopback(site_files):
    assert build.values()["relays"]
    assert all(map(is_loopback, build.values()["relays"]))
    listed = re.search(rb"\brelays:(\[.*?\])", site_files["index.html"])[1]
    assert tuple(json.loads(listed)) == build.values()["relays"]


def test_a_site_built_without_it_keeps_the_closed_policy(site_files, monkeypatch):
    monkeypatch.setenv(build.VARIABLE, "none")
    assert "connect-src 'self';" in pages.site_page(build.values(), [])
    assert b"connect-src" not in site_files["twelve-chips.html"].partition(b"<title>")[0]


def test_the_owner_s_check_prints_only_the_relays_that_carried_a_match(start_relays):
    (relay,) = start_relays("nostr-sdk")
    bad = [FaultProxy(relay, fault) for fault in ("author-only", "ban")]
    urls = [each.ready().url for each in (relay, *bad)]
    assert all(map(is_loopback, urls))
    command = [sys.executable, paths.ROOT / "build.py", "relays", *urls]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.endswith(f"\n{build.VARIABLE}={relay.url}\n")
    assert f"{bad[0].url} failed: it does not pass events on" in done.stderr
    assert f"{bad[1].url} failed: it refuses all events" in done.stderr


@pytest.mark.uses_relays
def test_the_browser_s_cryptography_reads_the_sample_that_other_libraries_made(page, site_url):
    sample = json.loads((SAMPLES / "online-2.json").read_text("utf-8"))
    page.route_web_socket(re.compile(""), lambda line: line.close())
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(sample['storage'])})")
    page.goto(f"{site_url}?speed=instant{sample['link']}")
    page.click(CONTINUE)
    page.locator(CHIP).first.click()
    expect(page.locator("#board")).to_contain_text("not sent yet")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def _tour(host, guest, url, relays):
    """A quick game for two and two bots. Yields each screen's name and the page that shows it."""
    asked, sockets = [], []
    host.on("request", lambda request: asked.append(request.url))  # Not the offline copy's.
    host.on("websocket", lambda line: sockets.append(line.url))
    host.goto(f"{url}&relays={address_of(relays)}")
    expect_playable(host)
    assert not [each for each in asked if "/friends." in each]
    from_menu(host, "lobby")
    press(host, "set-players", 4)
    press(host, "show-options")
    press(host, "set-length", "quick")
    yield "lobby", host
    press(host, "show-relays")
    yield "relays", host
    press(host, "close")
    assert [each for each in asked if "/friends." in each]
    assert not sockets
    come_in(host, LONG_NAMES[0])
    guest.goto(invitation(host).replace("?speed=instant#", "%23") + "?speed=instant")
    guest.wait_for_selector(LOBBY, timeout=PATIENCE_MS)
    yield "guest-lobby", guest
    come_in(guest, LONG_NAMES[1])
    expect(host.locator(".comer.here")).to_have_count(2)
    press(host, "give-to-bot", 3)
    yield "invitation", host
    press(host, "give-to-bot", 2)
    guest.wait_for_selector("#board")
    press(guest, "dismiss", "news-bots")
    yield "table", guest
    relays[0].stop()
    host.reload()
    press(guest, "show-players")
    guest.evaluate(HIDDEN_AND_NOTIFIED)
    press(guest, "set-notifying")
    yield "company", guest
    press(guest, "show-seat-link")
    yield "seat-link", guest
    press(guest, "close")
    play_until([host, guest], "match-over")
    assert set(guest.evaluate("told")) == {"«12 фишек»: ваш ход"}
    assert [seat.name for seat in one_record([host, guest]).seats[:2]] == list(LONG_NAMES[:2])
    guest.click(CONTINUE)
    expect(host.locator(".trophy .about")).to_be_visible()
    yield "match-over", host
    host.click(CONTINUE)
    host.wait_for_selector("#board")
    press(host, "show-players")
    press(host, "ask-to-leave")
    yield "leave", host
    press(host, "leave", "home")
    guest.wait_for_selector('[data-notice="host-left"]')
    yield "host-left", guest


@pytest.mark.uses_relays
@pytest.mark.expects_errors
def test_a_match_outlives_a_reload_and_a_relay_and_every_screen_fits_and_passes_axe(
    phones, start_relays, site_url, axe_source
):
    """In Russian, with long names, which is the tightest fit."""
    players, found, errors = phones(2, locale="ru"), {}, []
    for page in players:
        page.add_init_script(axe_source)
        page.on("pageerror", lambda error: errors.append(error))
    tour = _tour(*players, site_url + QUICK_MATCH, start_relays(*KINDS))
    for number, (screen, page) in enumerate(tour):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            if faults := page.evaluate(LAYOUT_FAULTS, True):
                found[f"{screen} {width}x{height}"] = faults
        page.emulate_media(color_scheme=("light", "dark")[number % 2])
        if violations := page.evaluate(AXE_VIOLATIONS):
            found[screen] = violations
    assert not errors
    assert not found, "\n".join(f"{where}: {faults}" for where, faults in found.items())
