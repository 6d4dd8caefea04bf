"""The workshop's speed: `python tests/bench workshop [runs] [profile] [league]`.

With `profile`, one more visit shows where a run's time goes.
With `league`, it plays thirty files in the page and in the arena instead, and compares the tables.
"""

import io
import re
import sys
from contextlib import chdir, redirect_stdout
from inspect import getsource
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from harness import Targets, built_site, host_like_pages
from start import stock_run, stock_site, visit
from twelve_chips.bots import make_bot
from twelve_chips.contests import rounds
from twelve_chips.contests.rounds import ContestRound, rotations
from twelve_chips.features.workshop.results import DEALS, RULES
from twelve_chips.features.workshop.steps import STEPS
from twelve_chips.lab import arena
from twelve_chips.lab.contest import Contest

SEED = 7
# Presses the button as soon as it is there. The times are from the start of the navigation.
RUN = """async (action) => {
  const until = (selector) => new Promise((resolve) => {
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
    function look() {
      const found = document.querySelector(selector);
      if (found) resolve(found), observer.disconnect();
    }
    look();
  });
  const button = await until(`[data-action="${action}"]`);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const tasks = [0];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  const pressed = performance.now();
  button.click();
  await until('#workshop[data-state="running"]');
  await until('#workshop[data-state="done"]');
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const done = performance.now();
  if (action === "run") await until(".ws-coach");
  return { done, took: done - pressed, longest: Math.max(...tasks) };
}"""
RUN_TO_RESULT = RUN.replace('await until(".ws-coach")', "")
# Times the page's Python, from each batch of answers until it waits or its slice is over.
TIME_ANSWERS = """
window.spent = { calls: 0, time: 0 };
let connect;
Object.defineProperty(window, "twelveChipsConnect", {
  set: (given) => (connect = given),
  get: () => (listener) => connect((message) => {
    const began = performance.now();
    listener(message);
    spent.calls += 1;
    spent.time += performance.now() - began;
  }),
});
"""
# A bot's file that plays all the rounds by itself as it loads, and prints how long they took.
BY_ITSELF = """
from time import perf_counter
from twelve_chips.bots import make_bot
RULES, DEALS, SEED, STEPS = Rules(2), {}, {}, [{!r}]
print("the rounds in Pyodide, with no messages:", [round(in_one_process()) for _ in range(3)], "ms")
raise SystemExit
"""


def in_one_process():
    """The same rounds in this one process, with no sandbox and no messages."""
    names = {}
    exec(STEPS[0], names)
    began = perf_counter()
    for index in range(DEALS):
        for rotation in rotations(RULES, SEED, index):
            round_, own = ContestRound(RULES, rotation), rotation.challenger
            easy = make_bot("easy", rotation.seeds[1 - own])
            for view in round_.choices():
                round_.apply(names["choose"](view) if view.seat == own else easy.choose(view))
    return 1000 * (perf_counter() - began)


def in_arena(file):
    """The same rounds with the bot in a process of its own, once that has started."""
    contest = Contest(str(file), "easy", RULES, SEED)
    contest.sample(0)
    began = perf_counter()
    for index in range(DEALS):
        contest.sample(index)
    return 1000 * (perf_counter() - began)


def in_page(playwright, host):
    """A first visit, and then a run for which a sandbox stands ready, as for every later one."""
    url = f"{host.url}workshop.html?seed={SEED}"
    with TemporaryDirectory() as profile, visit(playwright, profile, url, False) as page:
        first = page.evaluate(RUN, "run")
        page.wait_for_function("() => twelveChipsHost.offlineReady", polling=200)
        page.wait_for_timeout(3000)
        second = page.evaluate(RUN, "run")
    longest = max(first["longest"], second["longest"])
    return {"first": first["done"], "rounds": second["took"], "longest": longest}


def speed(playwright, host, runs, targets):
    stock = host_like_pages(stock_site())
    found = []
    with TemporaryDirectory() as folder:
        (file := Path(folder, "mine.py")).write_text(STEPS[0])
        for _ in range(runs):
            found.append(stock_run(playwright, stock, False) | in_page(playwright, host))
            found[-1] |= {"the arena": in_arena(file), "one process": in_one_process()}
    stock.stop()
    time = {what: median(run[what] for run in found) for what in found[0]}
    for what, ours, theirs, target in (
        ("to a first result", "first", "stock", 2),
        ("200 rounds", "rounds", "the arena", 4),
        ("200 rounds", "rounds", "one process", 4),
    ):
        ratio = time[ours] / time[theirs]
        line = f"{what}: {time[ours]:.0f} ms, {ratio:.2f} of {theirs} ({time[theirs]:.0f} ms)"
        targets.check(f"{line}, target {target}", ratio <= target)
    longest = [round(run["longest"]) for run in found]
    targets.check(f"longest task (0 is under 50): {longest} ms, target 100", max(longest) <= 100)


def where_time_goes(playwright, host):
    url = f"{host.url}workshop.html?seed={SEED}"
    with TemporaryDirectory() as profile, visit(playwright, profile, "about:blank", False) as page:
        page.add_init_script(TIME_ANSWERS)
        page.goto(url, wait_until="commit")
        page.evaluate(RUN, "run")
        page.wait_for_timeout(4000)
        page.evaluate("spent.calls = spent.time = 0")
        took = page.evaluate(RUN_TO_RESULT, "run")["took"]
        calls, time = page.evaluate("[spent.calls, spent.time]")
        print(f"of a run's {took:.0f} ms, the page worked {time:.0f} ms on {calls} batches")
        code = getsource(rounds) + getsource(in_one_process)
        code += BY_ITSELF.format(DEALS, SEED, STEPS[0])
        file = {"name": "alone.py", "mimeType": "text/plain", "buffer": code.encode()}
        page.set_input_files("input[type=file]", file)
        page.wait_for_timeout(4000)
        page.click('[data-action="run"]')
        print(page.inner_text(".ws-prints pre"))


def league(playwright, host, targets):
    chancy = "import random\nusual = choose\ndef choose(view):\n    moves = view.legal_moves()\n"
    chancy += "    return random.choice(moves) if random.random() < {} else usual(view)\n"
    with TemporaryDirectory() as folder, TemporaryDirectory() as profile, chdir(folder):
        files = [Path(folder, f"pupil{number:02}.py") for number in range(30)]
        for number, file in enumerate(files):
            file.write_text(STEPS[number % len(STEPS)] + chancy.format(number / 60))
        with visit(playwright, profile, f"{host.url}workshop.html?seed={SEED}", False) as page:
            page.set_input_files("input[type=file]", files)
            played = page.evaluate(RUN, "play-league")
            rows = page.locator("#league tbody tr").all_inner_texts()
        with redirect_stdout(io.StringIO()) as told:
            arena.main(["--round-robin", ".", "--seed", str(SEED), "--deals", "5"])
    theirs = re.findall(r"(?m)^\| (\d+) \| (\S+) \| (.*) \|$", told.getvalue())
    is_same = len(rows) == 30 and [tuple(row.split("\t")[:3]) for row in rows] == theirs
    targets.check(f"the arena's table, in {played['took'] / 1000:.0f} s", is_same)
    targets.check(f"longest task: {played['longest']:.0f} ms, target 100", played["longest"] <= 100)


def main():
    host, targets = host_like_pages(built_site()), Targets()
    with sync_playwright() as playwright:
        if "league" in sys.argv:
            league(playwright, host, targets)
        else:
            speed(playwright, host, int(sys.argv[1]) if sys.argv[1:] else 5, targets)
        if "profile" in sys.argv:
            where_time_goes(playwright, host)
    host.stop()
    targets.finish()


if __name__ == "__main__":
    main()
