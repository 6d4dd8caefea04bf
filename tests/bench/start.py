"""Our start beside a stock PyScript page's: `python tests/bench start [runs] [condition ...]`."""

import gzip
import sys
import tempfile
from collections import defaultdict
from statistics import median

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
from twelve_chips.site import npm, pins
from twelve_chips.site.testing import system_chromium

MATCH = "?players=3&seed=6"  # A person leads this deal, so no bot's move is in the time.
HELLO = b"""<!doctype html>
<meta charset="utf-8"><title>Hello</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.reached(js.performance.now())
</script>"""
CONDITIONS = {
    "loopback": {"throttled": False, "gzip": True},
    "phone": {"throttled": True, "gzip": True},
    "phone-no-gzip": {"throttled": True, "gzip": False},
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


def visit(playwright, profile, url, throttled):
    """Seconds, in a browser started anew, so that only what is on disk carries over."""
    browser = open_profile(playwright, profile)
    browser.add_init_script(STOPWATCH)
    page = browser.pages[0]
    if throttled:
        slow_down(page)
    page.goto(url, wait_until="commit")
    seconds = page.evaluate("time") / 1000
    while page.evaluate("window.twelveChipsHost?.offlineReady === false"):
        page.wait_for_timeout(100)
    browser.close()
    return seconds


def compare(playwright, sites, runs, throttled, gzip):
    hosts = {name: host_like_pages(files, gzip) for name, files in sites.items()}
    times = defaultdict(list)
    for run in range(runs):
        for name in sorted(hosts, reverse=run % 2 == 1):
            host, url = hosts[name], hosts[name].url + MATCH
            with tempfile.TemporaryDirectory() as profile:
                times[name, "first"].append(visit(playwright, profile, url, throttled))
                if name == "ours":
                    host.stop()
                times[name, "repeat"].append(visit(playwright, profile, url, throttled))
                if name == "ours":
                    host.start()
    for host in hosts.values():
        host.stop()
    for (name, kind), seconds in sorted(times.items()):
        print(f"  {name} {kind}: {median(seconds):.2f} s ({min(seconds):.2f}-{max(seconds):.2f})")
    return {key: median(seconds) for key, seconds in times.items()}, hosts


def check_sizes(targets, hosts):
    sent = {name: sum(host.bytes_sent.values()) / 1e6 for name, host in hosts.items()}
    # The default table's bots need no data.
    later = (size for name, size in hosts["ours"].bytes_sent.items() if name.endswith(".bin.gz"))
    needed = sent["ours"] - sum(later) / 1e6
    targets.check(
        f"a first match, with the offline copy: {needed:.2f} MB in gzip;"
        f" with all the bots' data: {sent['ours']:.2f}; stock: {sent['stock']:.2f}",
        needed <= 5.0,
    )
    page = hosts["ours"].files["index.html"]
    table = page[: page.rindex(b"<style>")]
    targets.check(
        f"table and rules: {len(table) / 1e3:.1f} KB (gzip: {len(gzip.compress(table)) / 1e3:.1f})",
        len(table) <= 60_000,
    )


def main(runs=5, *conditions):
    runs = int(runs)
    sites = {"ours": built_site(), "stock": stock_site()}
    targets = Targets()
    with sync_playwright() as playwright:
        describe(playwright.chromium.launch(executable_path=system_chromium())).close()
        for condition in conditions or CONDITIONS:
            print(f"{condition}, medians of {runs}:")
            medians, hosts = compare(playwright, sites, runs, **CONDITIONS[condition])
            for ours, stock, limit in (
                ("first", "first", 0.6),
                ("repeat", "first", 0.5),
                ("repeat", "repeat", 0.5),
            ):
                ratio = medians["ours", ours] / medians["stock", stock]
                targets.check(f"our {ours} visit / stock {stock}: {ratio:.2f}", ratio <= limit)
            if condition == "loopback":
                check_sizes(targets, hosts)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
