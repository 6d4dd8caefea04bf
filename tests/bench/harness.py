"""What the benchmarks share: a fresh build, a browser and the phone-like throttle."""

import os
import platform
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "py"), str(ROOT / "tests" / "browser")]

from static_host import StaticHost  # noqa: E402
from twelve_chips.site import builder, bytecode  # noqa: E402
from twelve_chips.site.checks import system_chromium  # noqa: E402

PAGES_HEADERS = {"Cache-Control": "max-age=600"}
CPU_SLOWDOWN = 4
BYTES_PER_SECOND = 10_000_000 / 8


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
