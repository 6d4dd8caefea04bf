"""Start and moves with 50,000 past matches and with none: `python tests/bench history [runs]`.

The matches come in as a player's would, by importing a history file.
"""

import sys
import tempfile
import time
from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from harness import AUTOPLAY, STOPWATCH, Targets, built_site, host_like_pages, open_profile
from player import press
from twelve_chips.features.daily.deal import DAILY_LINEUP
from twelve_chips.match.new_match import new_match
from twelve_chips.records.history_file import MATCH_LIMIT, entry_of, write_backup

DISTINCT = 500
MATCH = "?players=3&seed=6&speed=instant"
PATIENCE_MS = 3_600_000
# Takes out the match that a run has added, and counts the rest.
FORGET_THE_RUN = """() => new Promise((resolve) => {
  localStorage.clear();
  indexedDB.open("twelve-chips").onsuccess = ({ target }) => {
    const texts = target.result.transaction("texts", "readwrite").objectStore("texts");
    texts.delete(IDBKeyRange.lowerBound("history:2020"));
    const count = texts.count();
    texts.transaction.oncomplete = () => resolve(count.result);
  };
})"""


def played(seed):
    match = new_match(DAILY_LINEUP, "", seed).match
    while not match.winners:
        if match.round.phase == "over":
            match.next_round()
        match.apply(match.round.legal_moves()[0])
    return entry_of(match, "")


def long_history():
    entries = [played(seed) for seed in range(DISTINCT)]
    times = (datetime(2010, 1, 1) + timedelta(hours=number) for number in range(MATCH_LIMIT))
    return write_backup(
        [entries[n % DISTINCT]._replace(started=at.isoformat()) for n, at in enumerate(times)]
    )


class Work:
    """The processor time of the page's own thread, which other processes hardly change."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._last = 0
        self.lap()

    def lap(self):
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        now = next(each["value"] for each in metrics if each["name"] == "ThreadTime") * 1000
        spent, self._last = now - self._last, now
        return spent


def timed(name, page, selector):
    work, start = Work(page), time.monotonic()
    page.wait_for_selector(selector, timeout=PATIENCE_MS)
    print(f"{name}: {time.monotonic() - start:.1f} s, {work.lap() / 1000:.1f} s of it at work")


def prepare(playwright, profile, url, file):
    with open_profile(playwright, profile) as browser:
        page = browser.pages[0]
        page.set_default_timeout(PATIENCE_MS)
        page.goto(url)
        page.wait_for_function("() => twelveChipsHost.offlineReady")
        press(page, "open", "menu")
        press(page, "open", "history")
        if file:
            press(page, "open", "import")
            page.set_input_files("#import-file", file)
            timed("import", page, ".message.good")
            press(page, "close")
            timed("History, to the latest matches", page, ".past")
            press(page, "show-tab", "progress")
            timed("History, from there to the statistics", page, ".stats")
        page.wait_for_timeout(8000)  # Chromium is in no hurry to write storage to the disk.


def measure(playwright, profile, url, size):
    """In a browser started anew, which has read nothing from the disk yet."""
    with open_profile(playwright, profile) as browser:
        browser.add_init_script(STOPWATCH)
        browser.add_init_script(path=AUTOPLAY)
        page = browser.pages[0]
        page.goto(url)
        times = {"start, to the first screen": page.evaluate("time")}
        page.goto(url + MATCH)
        times["start, to a match"] = page.evaluate("time")
        work = Work(page)
        moves = page.evaluate("autoplay()")
        page.wait_for_function("() => !Object.keys(localStorage).join().includes(':history:')")
        times["processor time of a whole match, filed"] = work.lap()
        kept = page.evaluate(FORGET_THE_RUN)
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
        file = Path(folder, "history.json")
        file.write_text(long_history(), "utf-8")
        prepare(playwright, f"{folder}/0", host.url, None)
        prepare(playwright, f"{folder}/{MATCH_LIMIT}", host.url, file)
        for run in range(runs):
            for size in sorted((0, MATCH_LIMIT), reverse=run % 2 == 1):
                for name, ms in measure(playwright, f"{folder}/{size}", host.url, size).items():
                    results[name][size].append(ms)
    for name, times in results.items():
        empty, full = median(times[0]), median(times[MATCH_LIMIT])
        spread = " and ".join(f"{min(each):.0f}-{max(each):.0f}" for each in times.values())
        line = f"{name}: {empty:.1f} ms with none, {full:.1f} with {MATCH_LIMIT} ({spread})"
        targets.check(f"{line}: {full / empty:.2f}", full <= 1.1 * empty)
    targets.finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
