"""Opening large and odd files: `python tests/bench importing`."""

import random
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness import Targets, built_site, host_like_pages, open_profile
from history import PATIENCE_MS, Work, played
from player import phase_of
from tour import from_menu
from twelve_chips.features.importer.pasted import read_import
from twelve_chips.records.history_file import MATCH_LIMIT, write_backup

DISTINCT = 2_000
RECORD = "Scoring: bust\nRound 1: 2 4 6 10 / 1 7 9 12\nLeader: 1\n{}End"
WATCH_PROGRESS = """() => {
    window.shares = new Set();
    const note = () => shares.add(document.querySelector("#dialog progress")?.value);
    new MutationObserver(note).observe(game, { subtree: true, attributeFilter: ["value"] });
}"""


def blank_comments(count):
    began = time.process_time()
    read_import(RECORD.format("Comment:\n" * count))
    return time.process_time() - began


def opening(page, file, selector):
    """Seconds on the clock, and those of them for which the page's thread worked."""
    work, began = Work(page), time.monotonic()
    page.set_input_files("#import-file", file)
    page.wait_for_selector(selector, timeout=PATIENCE_MS)
    return time.monotonic() - began, work.lap() / 1000


def main():
    targets = Targets()
    few, many = (min(blank_comments(count) for _ in range(5)) for count in (1_000, 4_000))
    targets.check(f"4,000 blank comments over 1,000: {many / few:.1f}", many < 5 * few)
    entries = [played(seed) for seed in range(DISTINCT)]
    times = (datetime(2010, 1, 1) + timedelta(hours=hour) for hour in range(MATCH_LIMIT))
    matches = [entries[n % DISTINCT]._replace(started=at.isoformat()) for n, at in enumerate(times)]
    host = host_like_pages(built_site())
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        binary, history = Path(folder, "film.bin"), Path(folder, "history.json")
        binary.write_bytes(random.Random(1).randbytes(19_800_000))
        history.write_text(write_backup(matches), "utf-8")
        with open_profile(playwright, f"{folder}/profile") as browser:
            page = browser.pages[0]
            page.goto(host.url)
            phase_of(page)
            page.wait_for_function("() => twelveChipsHost.offlineReady")
            from_menu(page, "import")
            spent, _ = opening(page, binary, ".message:not(:empty)")
            targets.check(f"a binary file of 19.8 MB is refused in {spent:.2f} s", spent <= 0.5)
            page.evaluate(WATCH_PROGRESS)
            spent, worked = opening(page, history, ".message.good")
            steps = page.evaluate("shares.size")
            line = (
                f"{MATCH_LIMIT} matches: {spent:.1f} s, {worked:.1f} at work, {steps} steps shown"
            )
            targets.check(line, spent <= 15)
    targets.finish()


if __name__ == "__main__":
    main()
