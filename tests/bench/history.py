"""Start and moves with 5,000 past matches and with none: `python tests/bench history [runs]`."""

import sys
import tempfile
from collections import defaultdict
from datetime import datetime, timedelta
from statistics import median

from playwright.sync_api import sync_playwright

from fake_page import FakeStorage
from harness import AUTOPLAY, STOPWATCH, Targets, built_site, host_like_pages, open_profile
from twelve_chips.formats.backup import entry_of
from twelve_chips.play.openings import DAILY_LINEUP, new_match
from twelve_chips.storage.history import History
from twelve_chips.storage.store import Store

MATCHES = 5000
MATCH = "?players=3&seed=6&speed=instant"
FORGET_THE_REST = """(kept) => {
  const all = Object.keys(localStorage).sort();
  const history = all.filter((key) => key.startsWith("twelve-chips:history:"));
  const keep = new Set(history.slice(0, kept));
  for (const key of all) if (!keep.has(key)) localStorage.removeItem(key);
  return localStorage.length;
}"""


def long_history():
    storage = FakeStorage()
    history = History(Store(storage, print))
    for number in range(MATCHES):
        started = (datetime(2020, 1, 1) + timedelta(hours=number)).isoformat()
        match = new_match(DAILY_LINEUP, started, seed=number).match
        while not match.winners:
            if match.round.phase == "over":
                match.next_round()
            match.apply(match.round.legal_moves()[0])
        history.add(entry_of(match, started))
    return dict(storage)


def prepare(playwright, profile, url, stored):
    with open_profile(playwright, profile) as browser:
        page = browser.pages[0]
        page.goto(url)
        page.wait_for_function("() => twelveChipsHost.offlineReady")
        page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        page.wait_for_timeout(8000)  # Chromium is in no hurry to write storage to the disk.


def measure(playwright, profile, url, size):
    """In a browser started anew, which must first read the history from the disk."""
    with open_profile(playwright, profile) as browser:
        browser.add_init_script(STOPWATCH)
        browser.add_init_script(path=AUTOPLAY)
        page = browser.pages[0]
        page.goto(url)
        times = {"start, to the first screen": page.evaluate("time")}
        page.goto(url + MATCH)
        times["start, to a match"] = page.evaluate("time")
        moves = page.evaluate("autoplay()")
        kept = page.evaluate(FORGET_THE_REST, size)
        assert kept == size, f"the browser kept {kept} of the {size} matches"
        page.wait_for_timeout(500)
    return times | {
        "a move with the bots' replies, mean": sum(moves) / len(moves),
        "the last move, which files the match": moves[-1],
    }


def main(runs):
    host, targets = host_like_pages(built_site()), Targets()
    results = defaultdict(lambda: defaultdict(list))
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        for stored in ({}, long_history()):
            prepare(playwright, f"{folder}/{len(stored)}", host.url, stored)
        for run in range(runs):
            for size in sorted((0, MATCHES), reverse=run % 2 == 1):
                for name, time in measure(playwright, f"{folder}/{size}", host.url, size).items():
                    results[name][size].append(time)
    for name, times in results.items():
        empty, full = median(times[0]), median(times[MATCHES])
        line = f"{name}: {empty:.1f} ms with none, {full:.1f} with {MATCHES}: {full / empty:.2f}"
        targets.check(line, full <= 1.1 * empty)
    targets.finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
