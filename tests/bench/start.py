"""Our start beside a stock PyScript page's: `python tests/bench start [runs] [condition ...]`.

With 0 runs it reports only the sizes.
"""

import gzip
import sys
from collections import defaultdict
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from harness import (
    STOPWATCH,
    Targets,
    built_site,
    describe,
    host_like_pages,
    open_profile,
    slow_down,
)
from player import phase_of, rush_until
from site_helpers import with_brotli
from twelve_chips.site.testing import system_chromium
from twelve_chips.site.tools import npm, pins

MATCH = "?players=3&seed=6"  # A person leads this deal, so no bot's move is in the time.
HELLO = b"""<!doctype html>
<meta charset="utf-8"><title>Hello</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.reached(js.performance.now())
</script>"""
PRESS_EARLY = """early.then((time) => {
  document.querySelector('[data-action="continue"]').click();
  return time;
})"""
MEGABYTES = {"gzip": 4.3, "Brotli": 3.5}
TARGETS = {
    "first visit": {"loopback": 0.30, "phone": 0.35},
    "repeat visit": {"loopback": 0.20, "phone": 0.20},
    "the first screen takes a press": {"loopback": 0.08, "phone": 0.08},
    "a returning player sees their table": {"loopback": 0.10, "phone": 0.10},
}


def stock_site():
    """Both packages just as they are published."""
    pyodide = {f"pyodide/{name}": file for name, file in npm.files_of(pins.PYODIDE).items()}
    pyscript = {
        name.replace("dist/", "pyscript/"): file
        for name, file in npm.files_of(pins.PYSCRIPT).items()
        if name.startswith("dist/") and not name.endswith(".map")
    }
    return {"index.html": HELLO} | pyodide | pyscript


@contextmanager
def visit(playwright, profile, url, throttled):
    """In a browser started anew, so that only what is on disk carries over."""
    with open_profile(playwright, profile) as browser:
        browser.add_init_script(STOPWATCH)
        page = browser.pages[0]
        if throttled:
            slow_down(page)
        page.goto(url, wait_until="commit")
        yield page


def stock_run(playwright, host, throttled):
    with (
        TemporaryDirectory() as profile,
        visit(playwright, profile, host.url, throttled) as page,
    ):
        return {"stock": page.evaluate("time")}


def our_run(playwright, host, throttled):
    times = {}
    with TemporaryDirectory() as profile:
        with visit(playwright, profile, host.url + MATCH, throttled) as page:
            times["first visit"] = page.evaluate("time")
            page.wait_for_function("() => twelveChipsHost.offlineReady", polling=200)
        host.stop()
        with visit(playwright, profile, host.url + MATCH, throttled) as page:
            times["a returning player sees their table"] = page.evaluate("early")
            times["repeat visit"] = page.evaluate("time")
        host.start()
    with (
        TemporaryDirectory() as profile,
        visit(playwright, profile, host.url, throttled) as page,
    ):
        times["the first screen takes a press"] = page.evaluate(PRESS_EARLY)
        page.wait_for_selector('#game[data-phase="play"]', timeout=60_000)
    return times


def compare(playwright, sites, runs, condition, targets):
    hosts = {name: host_like_pages(files) for name, files in sites.items()}
    times = defaultdict(list)
    for run in range(runs):
        for name in sorted(hosts, reverse=run % 2 == 1):
            measure = our_run if name == "ours" else stock_run
            for what, time in measure(playwright, hosts[name], condition == "phone").items():
                times[what].append(time / 1000)
    spread = {
        what: f"{median(each):.2f} s ({min(each):.2f}-{max(each):.2f})"
        for what, each in times.items()
    }
    megabytes = sum(hosts["stock"].bytes_sent.values()) / 1e6
    print(f"{condition}, medians of {runs}; stock page, {megabytes:.2f} MB: {spread['stock']}")
    for what, limits in TARGETS.items():
        ratio = median(times[what]) / median(times["stock"])
        line = f"{what}: {spread[what]}; {ratio:.3f} of stock, target {limits[condition]}"
        targets.check(line, ratio <= limits[condition])
    for host in hosts.values():
        host.stop()


def downloaded(playwright, files, method, *, has_offline_copy):
    """Megabytes, by the end of a whole match.

    Chromium cannot unpack Brotli itself, so for that figure it is given the tests' stand-in.
    """
    with playwright.chromium.launch(executable_path=system_chromium()) as browser:
        context = browser.new_context(service_workers="allow" if has_offline_copy else "block")
        served = with_brotli(files, context) if method == "Brotli" else files
        host, page = host_like_pages(served, gzip=False), context.new_page()
        page.goto(host.url + MATCH + "&speed=instant")
        phase_of(page)
        rush_until(page, "match-over")
        page.wait_for_timeout(1500)  # For what the page fetches when it is idle.
        if has_offline_copy:
            page.wait_for_function("() => twelveChipsHost.offlineReady", polling=200)
    host.stop()
    return sum(len(files[name]) for name in host.bytes_sent) / 1e6


def check_download(playwright, files, method, targets):
    needed = downloaded(playwright, files, method, has_offline_copy=False)
    whole = downloaded(playwright, files, method, has_offline_copy=True)
    targets.check(
        f"a first match in {method}, from a host that compresses nothing: {needed:.2f} MB,"
        f" target {MEGABYTES[method]}; with the offline copy of everything: {whole:.2f}",
        needed <= MEGABYTES[method],
    )


def check_sizes(playwright, files, targets):
    for method in MEGABYTES:
        check_download(playwright, files, method, targets)
    table = files["index.html"][: files["index.html"].rindex(b"<style>")]
    targets.check(
        f"table and rules: {len(table) / 1e3:.1f} KB (gzip: {len(gzip.compress(table)) / 1e3:.1f})",
        len(table) <= 60_000,
    )


def main(runs=5, *conditions):
    sites, targets = {"ours": built_site(), "stock": stock_site()}, Targets()
    with sync_playwright() as playwright:
        describe(playwright.chromium.launch(executable_path=system_chromium())).close()
        check_sizes(playwright, sites["ours"], targets)
        for condition in (conditions or ("loopback", "phone")) if int(runs) else ():
            compare(playwright, sites, int(runs), condition, targets)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
