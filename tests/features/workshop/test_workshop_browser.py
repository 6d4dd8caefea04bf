"""The workshop in a browser, with its real editor and its real sandbox."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from inspection import AXE_VIOLATIONS, LAYOUT_FAULTS, REACH
from player import play_match, press
from site_helpers import wait_for_host
from tour import SIZES
from twelve_chips.site.build import packing

EDITOR = ".cm-content"


def expect_state(page, state):
    expect(page.locator("#workshop")).to_have_attribute("data-state", state, timeout=120_000)


def run(page, state):
    press(page, "run")
    expect_state(page, state)
    return page.inner_text("#outcome")


def replace_line(page, number, text):
    page.locator(".cm-line").nth(number - 1).click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text(text)


def open_files(page, **codes):
    files = [
        {"name": f"{name}.py", "mimeType": "text/plain", "buffer": code.encode()}
        for name, code in codes.items()
    ]
    page.set_input_files("input[type=file]", files)


def faults_of(page, axe_source):
    page.evaluate(axe_source)
    found = page.evaluate(AXE_VIOLATIONS)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += [(width, height, fault) for fault in page.evaluate(LAYOUT_FAULTS, True)]
    return found


def test_a_bot_is_written_mended_run_played_against_and_shared(
    page, new_context, serve, site_files, axe_source
):
    host = serve(site_files, headers={"Cache-Control": "max-age=600"})
    page.goto(f"{host.url}workshop.html?seed=7&speed=instant")
    expect_state(page, "ready")
    replace_line(page, 3, "chip = movs[-1]")
    assert "Line 3. Python says “NameError" in run(page, "error")
    expect(page.locator(".cm-line.faulty")).to_contain_text("movs")

    replace_line(page, 3, "while True: pass")
    assert "Line 3. The bot took longer than its limit of 2 s" in run(page, "error")

    # The alarm cannot end this one, and it comes in the middle of a batch.
    replace_line(page, 3, "chip = sum(iter(int, 1)) if view.phase == 'take' else moves[0]")
    assert re.search(r"(?s)limit of 2 s.*take a chip from the centre", run(page, "error"))

    wait_for_host(page, "offlineReady")
    host.stop()
    page.reload()
    expect(page.locator(EDITOR)).to_contain_text("iter(int, 1)")
    replace_line(page, 3, "chip = moves[-1]")
    replace_line(page, 4, "print('I pick', chip)")
    press(page, "pick-level", "random")
    assert "% of the rounds" in run(page, "done")
    expect(page.locator(".ws-prints")).to_contain_text("I pick")
    expect(page.locator('[data-action="review-move"]').first).to_be_visible(timeout=120_000)
    assert faults_of(page, axe_source) == []

    press(page, "play-against")
    play_match(page)
    expect(page.locator('[data-notice="bot"]')).to_contain_text("printed: I pick")
    press(page, "close")
    press(page, "share-bot")
    host.start()
    other = new_context(locale="ru").new_page()
    other.goto(page.input_value("#bot-link"))
    expect_state(other, "ready")
    expect(other.locator(EDITOR)).to_contain_text("print('I pick', chip)")
    expect(other.locator("#workshop")).to_contain_text("пришёл по ссылке")
    assert other.locator("#outcome").count() == 0


@pytest.mark.expects_errors
def test_a_bot_has_the_standard_library_and_nothing_else(
    new_context, serve, site_files, axe_source
):
    host = serve(site_files | {"probe.js": b""})
    page = new_context(service_workers="block", color_scheme="dark").new_page()
    with page.expect_worker(timeout=120_000) as started:
        page.goto(f"{host.url}workshop.html?lang=ru")
    page.evaluate("caches.open('probe').then(Boolean)")
    assert started.value.evaluate(REACH, f"{host.url}probe.js") == []
    assert "probe.js" not in host.requests
    assert {"fetch", "database", "cache", "page"} <= {*page.evaluate(REACH, f"{host.url}probe.js")}

    library = """
import heapq, json.tool, pickle, statistics
from twelve_chips.bots import make_bot
make_bot("hard").level, pickle.loads(pickle.dumps(statistics.mean([1, 3])))
def choose(view):
    open("big", "wb").truncate(10**9)
"""
    open_files(page, library=library, memory="big = bytes(range(256)) * 2 * 10**6")
    press(page, "set-league-deals", 5)
    press(page, "play-league")
    expect_state(page, "error")
    expect(page.locator("#league li")).to_have_count(1)
    expect(page.locator("#league li")).to_contain_text(
        "memory.py не участвует. Строка 1. Бот попросил"
    )
    open_files(page, library=library)
    expect(page.locator(EDITOR)).to_contain_text("heapq")
    assert "Строка 6. Python сообщает: «OSError" in run(page, "error")
    assert faults_of(page, axe_source) == []


def test_the_game_holds_and_keeps_nothing_of_the_workshop(site_files):
    own = [name for name in site_files if "workshop" in name or "sandbox" in name]
    assert len(own) == 8
    for name in ("index.html", "twelve-chips.html", "sw.js"):
        assert not re.search(rb"workshop\.\w|sandbox[-.]\w", site_files[name])
    for name in site_files.keys() - own:
        if name.endswith(".zip.gz"):
            modules = packing.unpack(gzip.decompress(site_files[name]))
            assert not [each for each in modules if "workshop" in each or "contests/" in each]
