"""What the benchmarks share: a fresh build, a browser and the phone-like throttle."""

import os
import platform
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from static_host import StaticHost
from twelve_chips.site.build import builder, bytecode
from twelve_chips.site.testing import system_chromium

AUTOPLAY = Path(__file__).with_name("autoplay.js")
PAGES_HEADERS = {"Cache-Control": "max-age=600"}
CPU_SLOWDOWN = 4
BYTES_PER_SECOND = 10_000_000 / 8
# From the start of the navigation until something has been drawn. `time`: the game is up, and can
# be played. `early`: a table or the first screen's button is on show, with Python or before it.
STOPWATCH = """
const stopwatch = (selector) => new Promise((resolve) => {
  window.reached ??= resolve;
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, childList: true, attributes: true });
});
window.time = stopwatch('[data-phase="play"] button[data-chip], [data-phase="setup"]');
window.early = stopwatch(
  ':root:not([data-awaits-art]) :is(#board .chip, [data-action="continue"])');
"""


def built_site():
    return builder.site_files(bytecode.game_sources())


def host_like_pages(files, gzip=True):
    return StaticHost(files, headers=PAGES_HEADERS, gzip=gzip)


def describe(browser):
    print(f"Chromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores")
    return browser


@contextmanager
def chromium(**options):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium(), **options)
        yield describe(browser)
        browser.close()


def open_profile(playwright, folder):
    """A browser whose caches and storage are on disk, as a player's are."""
    browser = playwright.chromium.launch_persistent_context(
        folder, executable_path=system_chromium(), viewport={"width": 360, "height": 640}
    )
    # The browser is busy with its own start for a while, which is no page's time.
    browser.pages[0].wait_for_timeout(2500)
    return browser


def slow_down(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    session.send("Network.enable")
    link = {"downloadThroughput": BYTES_PER_SECOND, "uploadThroughput": BYTES_PER_SECOND}
    session.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0} | link)


class Targets:
    """Prints each figure beside its target; `finish` exits with 1 if any was missed."""

    def __init__(self):
        self.missed = False

    def check(self, measure, met):
        print(f"{'ok    ' if met else 'MISSED'} {measure}", flush=True)
        self.missed |= not met

    def finish(self):
        sys.exit(int(self.missed))
