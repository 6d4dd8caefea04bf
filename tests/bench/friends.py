"""Three browsers on real relays behind faulty proxies: `friends [faults|spares] [choices]`."""

import os
import sys
import time
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles

from company import LOBBY, PATIENCE_MS, come_in, history_of, invitation
from fault_proxy import FaultProxy
from harness import Targets, built_site, chromium, host_like_pages
from player import CHIP, CONTINUE
from relay_faults import FAULTS
from relays import KINDS, ONLY_LOOPBACK, Relay, address_of

PEOPLE, PAUSE = 3, 3
# The clock stops after the frame that shows the change.
_WATCH = """(selector) => {
    const count = () => document.querySelectorAll(selector).length, before = count();
    window.seen = new Promise((resolve) => new MutationObserver((_, observer) => {
        if (count() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(game, { subtree: true, childList: true }));
}"""
_PRESS = """([selector, turn]) => {
    const buttons = document.querySelectorAll(selector), now = Date.now();
    buttons[turn % buttons.length].click();
    return now;
}"""
_SHOWN = """() => [game.dataset.phase, document.querySelector("h1").textContent +
    [...document.querySelectorAll(".centre .chip")].map((chip) => chip.textContent).sort()]"""


def timed_press(presser, selector, turn, watchers, changing):
    """Milliseconds until the last of the watchers has drawn a change in what is `changing`."""
    for page in watchers:
        page.evaluate(_WATCH, changing)
    began = presser.evaluate(_PRESS, [selector, turn])
    return max(page.evaluate("seen") for page in watchers) - began


class Table:
    def __init__(self, pages, proxies):
        self.pages, self.proxies = pages, proxies
        self.sent, self.longest = [0] * len(pages), 0
        self.between_rounds = []
        for index, page in enumerate(pages):
            page.on("websocket", lambda line, at=index: line.on("framesent", self._counter(at)))

    def _counter(self, index):
        def count(frame):
            self.sent[index] += len(frame)
            self.longest = max(self.longest, len(frame))

        return count

    def gather(self, url, relays):
        """Returns the milliseconds from the last guest's press to everyone's first hand."""
        host, *guests, last = self.pages
        host.goto(f"{url}?players={PEOPLE}&online=yes&speed=instant&relays={relays}")
        come_in(host, "Host")
        for guest in (*guests, last):
            guest.goto(invitation(host))
            guest.wait_for_selector(LOBBY, timeout=PATIENCE_MS)
        for guest in guests:
            come_in(guest, "Guest")
        last.wait_for_timeout(PAUSE * 1000)
        return timed_press(last, CONTINUE, 0, self.pages, "#board")

    def _next_mover(self):
        """Once every screen shows the same table. None at the match's end."""
        for _ in range(PATIENCE_MS // 50):
            phases, shown = zip(*(page.evaluate(_SHOWN) for page in self.pages), strict=True)
            movers = [at for at, phase in enumerate(phases) if phase in ("play", "take")]
            if set(phases) == {"match-over"}:
                return None
            if "round-over" in phases:
                page = self.pages[phases.index("round-over")]
                self.between_rounds.append(timed_press(page, CONTINUE, 0, [page], CONTINUE))
            elif movers and len(set(shown)) == 1:
                return self.pages[movers[0]]
            self.pages[0].wait_for_timeout(50)
        raise TimeoutError("the match is stuck")

    def play(self, choices):
        """So many, or to the match's end. Returns how long each took to reach the last friend."""
        delays, due = [], 0
        while len(delays) < choices and (mover := self._next_mover()):
            mover.wait_for_timeout(max(0, 1000 * (due - time.monotonic())))
            due = time.monotonic() + PAUSE
            friends = [page for page in self.pages if page is not mover]
            delays.append(timed_press(mover, CHIP, len(delays), friends, ".centre .chip"))
        return delays

    def finish(self):
        """Without the pauses. True if all have one record."""
        while mover := self._next_mover():
            mover.evaluate(_PRESS, [CHIP, 0])
        self.pages[0].wait_for_timeout(500)
        return [len(each) for each in {tuple(history_of(page)) for page in self.pages}] == [1]


@contextmanager
def table_on(browser, faults):
    """Each proxy has a relay of its own."""
    with ExitStack() as stack:
        relays = [Relay(KINDS[index == 1]) for index in range(len(faults))]
        for relay in relays:
            stack.callback(relay.stop)
        size = {"width": 360, "height": 640}
        contexts = (browser.new_context(viewport=size, service_workers="block") for _ in range(3))
        pages = [stack.enter_context(context).new_page() for context in contexts]
        yield Table(pages, list(map(FaultProxy, relays, faults)))


def report(name, delays, limit):
    slow = quantiles(delays, n=20, method="inclusive")[-1]
    spread = f"{len(delays)} choices, median {median(delays):.0f} ms, longest {max(delays)} ms"
    targets.check(f"{name}: 95% within {slow:.0f} ms, of {limit} ({spread})", slow <= limit)


def run(table, name, *, stops):
    first = table.gather(site.url, address_of(table.proxies))
    targets.check(f"{name}: the first hand after {first} ms, of 2000", first <= 2000)
    if stops:
        table.play(5)
        for good in table.proxies[:2]:
            good.stop()
        print(f"       in the first minute the longest took {max(table.play(60 // PAUSE))} ms")
    report(name, table.play(choices), 2000 if stops else 1000)
    targets.check(f"{name}: one record for all", table.finish())
    wait, kilobytes = max(table.between_rounds), [round(each / 1000) for each in table.sent]
    targets.check(f"{name}: the next hand was drawn within {wait} ms of the press", wait <= 300)
    rounds = len(table.between_rounds) // PEOPLE + 1
    targets.check(f"{name}: {kilobytes} kB sent in {rounds} rounds, of 70", max(kilobytes) <= 70)
    targets.check(f"{name}: longest message {table.longest}, of 2000", table.longest < 2000)


targets, site = Targets(), host_like_pages(built_site())
parts = [each for each in sys.argv[1:] if not each.isdigit()] or ["faults", "spares"]
choices = next((int(each) for each in sys.argv[1:] if each.isdigit()), 1000)
with chromium(args=[ONLY_LOOPBACK]) as browser:
    for part in parts:
        has_spares = part == "spares"
        with table_on(browser, FAULTS + ("", "") * has_spares) as seated:
            run(seated, part, stops=has_spares)
print(f"Load average: {os.getloadavg()[1]:.1f}")
targets.finish()
