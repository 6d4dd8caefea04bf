"""Tables with friends on real relays, started here on loopback: `friends [quick|strict|outage]`."""

import os
import sys
import time
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles

from company import PATIENCE_MS, gather, history_of, play_until
from harness import Targets, built_site, chromium, host_like_pages
from player import CHIP, CONTINUE
from relays import KINDS, ONLY_LOOPBACK, Relay, address_of

# Every move changes how many chips lie in the centre. The clock stops after the next frame.
_WATCH = """() => {
    const count = () => document.querySelectorAll(".centre .chip").length, before = count();
    window.seen = new Promise((resolve) => new MutationObserver((_, observer) => {
        if (count() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(game, { subtree: true, childList: true }));
}"""
_MOVE = """([selector, turn]) => {
    const chips = document.querySelectorAll(selector), now = Date.now();
    chips[turn % chips.length].click();
    return now;
}"""
_CENTRE = (
    "[...document.querySelectorAll('.centre .chip')].map(chip => chip.textContent).sort().join()"
)


@contextmanager
def table(browser, url, people, kinds, per_minute=0):
    with ExitStack() as stack:
        relays = [Relay(kind, per_minute) for kind in kinds]
        for relay in relays:
            stack.callback(relay.stop)
        size, sent = {"width": 360, "height": 640}, [0] * people
        pages = [stack.enter_context(browser.new_context(viewport=size)).new_page() for _ in sent]
        for index, page in enumerate(pages):

            def count(frame, index=index):
                sent[index] += len(frame)

            page.on("websocket", lambda line, count=count: line.on("framesent", count))
        gather(pages, f"{url}?players={people}&relays={address_of(relays)}")
        yield pages, relays, sent


def next_mover(pages):
    """Once every screen shows the same table. None at the match's end."""
    for _ in range(PATIENCE_MS // 50):
        phases = [page.get_attribute("#game", "data-phase") for page in pages]
        if set(phases) == {"match-over"}:
            return None
        movers = [page for page, at in zip(pages, phases, strict=True) if at in ("play", "take")]
        if "round-over" in phases:
            pages[phases.index("round-over")].dispatch_event(CONTINUE, "click")
        elif movers and phases.count("wait") == len(pages) - 1:
            shown = {(page.inner_text("h1"), page.evaluate(_CENTRE)) for page in pages}
            if len(shown) == 1:
                return movers[0]
        pages[0].wait_for_timeout(50)
    raise TimeoutError("the match is stuck")


def delays(pages, pause):
    """For each choice of a whole match, milliseconds until the last friend's screen shows it."""
    found, due = [], 0
    while mover := next_mover(pages):
        friends = [page for page in pages if page is not mover]
        mover.wait_for_timeout(max(0, 1000 * (due - time.monotonic())))
        for page in friends:
            page.evaluate(_WATCH)
        due = time.monotonic() + pause
        began = mover.evaluate(_MOVE, [CHIP, len(found)])
        found.append(max(page.evaluate("seen") for page in friends) - began)
    return found


def has_one_record(pages):
    histories = {tuple(history_of(page)) for page in pages}
    return [len(each) for each in histories] == [1]


def timed(name, seated, pause, limit):
    with seated as (pages, _, sent):
        times = delays(pages, pause)
        slow = quantiles(times, n=20)[-1]
        spread = f"{len(times)} choices, median {median(times):.0f} ms, longest {max(times)} ms"
        targets.check(f"{name}: 95% within {slow:.0f} ms, of {limit} ({spread})", slow <= limit)
        targets.check(f"{name}: no move lost, one record for all", has_one_record(pages))
        print(f"       kB sent, the host first: {', '.join(f'{each / 1000:.0f}' for each in sent)}")


def outage(seated):
    with seated as (pages, relays, _):
        play_until(pages, "round-over")
        for relay in relays[1:]:
            relay.stop()
        for page in pages:
            page.click(CONTINUE)
        play_until(pages, "round-over")
        mover = next_mover(pages)
        relays[0].stop()
        friend = pages[mover is pages[0]]
        friend.evaluate(_WATCH)
        mover.evaluate(_MOVE, [CHIP, 0])
        mover.wait_for_selector('[data-delivery="unsent"]')
        began = time.time()
        for relay in relays:
            relay.start()
        seconds = friend.evaluate("seen") / 1000 - began
        play_until(pages, "match-over")
        measure = f"on one relay, then none, then empty ones: one record (on after {seconds:.1f} s)"
        targets.check(measure, has_one_record(pages))


targets, site = Targets(), host_like_pages(built_site())
parts = sys.argv[1:] or ["quick", "strict", "outage"]
with chromium(args=[ONLY_LOOPBACK]) as browser:
    if "quick" in parts:
        timed("two people, two relays", table(browser, site.url, 2, KINDS), 0.5, 300)
    if "strict" in parts:
        timed("three people, six strict relays", table(browser, site.url, 3, KINDS * 3, 6), 3, 2000)
    if "outage" in parts:
        outage(table(browser, site.url, 3, KINDS * 2))
print(f"Load average: {os.getloadavg()[1]:.1f}")
targets.finish()
