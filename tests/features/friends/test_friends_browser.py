"""Playing with friends, on real relay software that each test starts on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from company import LOBBY, come_in, gather, history_of, invitation, play_until
from fake_page import SAMPLES
from inspection import AXE_VIOLATIONS, LAYOUT_FAULTS
from player import CONTINUE, press
from relays import KINDS, Relay, address_of, is_loopback
from site_helpers import QUICK_MATCH, expect_playable, wait_for_host
from tour import LONG_NAMES, SIZES, from_menu
from twelve_chips.engine.match import Match
from twelve_chips.features.friends import build
from twelve_chips.records.link import read_code
from twelve_chips.site.build import builder, bytecode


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


@pytest.mark.uses_relays
@pytest.mark.parametrize(
    ("people", "table", "kinds"),
    [(2, "players=2&scoring=halve", ["nostr-relay"]), (4, "players=4&quick=yes", ["nostr-sdk"])],
    ids=["two", "four"],
)
def test_people_play_a_whole_match(phones, start_relays, site_url, people, table, kinds):
    pages = phones(people)
    gather(pages, f"{site_url}?{table}&relays={address_of(start_relays(*kinds))}")
    play_until(pages, "match-over")
    names = sorted(seat.name for seat in one_record(pages).seats)
    assert names == [*(f"Guest {number}" for number in range(1, people)), "Host"]


@pytest.mark.uses_relays
@pytest.mark.expects_errors
def test_two_and_a_bot_play_through_reloads_and_the_loss_of_every_relay(
    phones, start_relays, site_url
):
    host, guest = pages = phones(2)
    relays = start_relays(*KINDS)
    gather(pages, f"{site_url}?players=3&bots=hard&relays={address_of(relays)}")
    play_until(pages, "round-over")
    host.reload()
    relays[0].stop()
    for page in pages:
        page.click(CONTINUE)
    play_until(pages, "round-over")
    relays[1].stop()
    guest.click(CONTINUE)
    expect(guest.locator("#board")).to_contain_text("No connection")
    guest.goto(f"{site_url}?speed=instant")
    expect(guest.locator(".bar h1")).to_have_text("Round 3")
    for relay in relays:
        relay.start()
    play_until(pages, "match-over")
    assert [seat.player for seat in one_record(pages).seats] == ["person", "person", "hard"]


@pytest.mark.uses_relays
def test_nothing_is_fetched_before_the_lobby_and_no_relay_asked_before_the_press(
    page, start_relays, serve, site_files
):
    site, sockets, asked = serve(site_files), [], []
    page.on("request", lambda request: asked.append(request.url))  # Not the offline copy's.
    page.on("websocket", lambda line: sockets.append(line.url))
    relay = address_of(start_relays("nostr-sdk"))
    page.goto(f"{site.url}{QUICK_MATCH}&relays={relay}")
    expect_playable(page)
    wait_for_host(page, "offlineReady")
    assert site.url + site.name_of("/friends.zip.gz") not in asked
    from_menu(page, "lobby")
    page.wait_for_selector(LOBBY)
    assert site.url + site.name_of("/friends.zip.gz") in asked
    assert not sockets
    page.click(CONTINUE)
    link = invitation(page)
    assert [url.rstrip("/") for url in sockets] == [relay]
    site.stop()
    page.reload()
    assert invitation(page) == link


def test_a_site_built_without_it_keeps_the_closed_policy(page, serve, site_files, monkeypatch):
    monkeypatch.setenv(build.VARIABLE, "none")
    files = builder.site_files(bytecode.game_sources())
    assert b"connect-src 'self';" in files["index.html"]
    assert b"connect-src" not in site_files["twelve-chips.html"].partition(b"<title>")[0]
    page.goto(f"{serve(files).url}?players=2&online=yes")
    expect(page.locator("#game")).to_contain_text("cannot connect to friends")


@pytest.mark.uses_relays
def test_the_browser_s_cryptography_reads_the_sample_that_other_libraries_made(page, site_url):
    sample = json.loads((SAMPLES / "online-1.json").read_text("utf-8"))
    page.route_web_socket(re.compile(""), lambda line: line.close())
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(sample['storage'])})")
    page.goto(site_url + sample["link"])
    expect(page.locator(".seat, .standings li")).to_have_count(3)


def _tour(host, guest, url):
    """Yields each screen's name and the page that shows it."""
    host.goto(url)
    host.wait_for_selector(LOBBY)
    yield "lobby", host
    press(host, "show-relays")
    yield "relays", host
    press(host, "close")
    come_in(host, LONG_NAMES[0])
    link = invitation(host)
    yield "invitation", host
    guest.goto(link)
    guest.wait_for_selector(LOBBY)
    yield "guest-lobby", guest
    come_in(guest, LONG_NAMES[1])
    expect(host.locator(".comer.here")).to_have_count(2)
    yield "waiting", guest
    yield "invitation-answered", host
    for seat in (2, 3):
        press(host, "give-to-bot", seat)
    for page in (host, guest):
        page.wait_for_selector("#board")
        yield "table", page
    press(host, "show-players")
    yield "company", host
    press(host, "close")
    play_until([host, guest], "round-over")
    yield "round-over", guest
    play_until([host, guest], "match-over")
    guest.click(CONTINUE)
    expect(host.locator(".trophy .about")).to_be_visible()
    yield "match-over", host
    host.click(CONTINUE)
    guest.wait_for_selector("#board")
    press(guest, "show-players")
    press(guest, "ask-to-leave")
    yield "leave", guest
    press(guest, "leave", "home")
    host.wait_for_selector('[data-notice="gone"]')
    yield "guest-gone", host
    guest.goto(link)
    come_in(guest)
    guest.wait_for_selector('[data-notice="finished"]')
    yield "finished", guest


@pytest.mark.uses_relays
def test_every_screen_fits_every_size_and_passes_axe(phones, start_relays, site_url, axe_source):
    """In Russian, with long names, which is the tightest fit."""
    pages = phones(2, locale="ru")
    for page in pages:
        page.add_init_script(axe_source)
    relay, found = address_of(start_relays("nostr-sdk")), {}
    for screen, page in _tour(
        *pages, f"{site_url}?players=4&online=yes&speed=instant&relays={relay}"
    ):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            if faults := page.evaluate(LAYOUT_FAULTS, True):
                found[f"{screen} {width}x{height}"] = faults
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            if violations := page.evaluate(AXE_VIOLATIONS):
                found[f"{screen} {theme}"] = violations
    assert not found, "\n".join(f"{where}: {faults}" for where, faults in found.items())
