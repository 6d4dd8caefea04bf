"""How long does a hint take with the CPU slowed? `python tests/bench hint [rounds]`"""

import sys
from statistics import median, quantiles

from harness import Targets, built_site, chromium, host_like_pages, slow_down
from player import phase_of, step

# From the press until the reason is on the page, and whether a bar showed once a second had gone.
TIME_A_HINT = """() => new Promise((resolve) => {
  const start = performance.now(), has = (selector) => !!document.querySelector(selector);
  const drawn = () => new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))));
  let figures, hasBar = false;
  new MutationObserver(async (_, observer) => {
    if (has(".odds")) figures ??= drawn();
    hasBar ||= has(".prompt progress");
    if (!has('[data-action="show-me"]')) return;
    observer.disconnect();
    const whole = await drawn();
    resolve([(await figures) ?? whole, whole, hasBar]);
  }).observe(game, { subtree: true, childList: true, attributes: true });
  document.querySelector('[data-action="ask-hint"]').click();
})"""


def hints(browser, url, players, rounds):
    """At every choice of one visit, so the first pays for the coach's code and data."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.goto(f"{url}?players={players}&seed=1&speed=instant")
        page.wait_for_function("() => twelveChipsHost.offlineReady")
        slow_down(page)
        turn = 0
        for _ in range(rounds):
            while phase_of(page) in ("play", "take"):
                yield page.evaluate(TIME_A_HINT)
                step(page, turn := turn + 1)
            step(page)


def main(rounds):
    host, targets = host_like_pages(built_site()), Targets()
    with chromium() as browser:
        tables = {size: list(hints(browser, host.url, size, rounds)) for size in (2, 3, 4)}
    for size, times in tables.items():
        whole = [each[1] for each in times]
        spread = f"median {median(whole):.0f} ms, longest {max(whole):.0f} ms"
        print([(round(a), round(b)) for a, b, _ in times])
        print(f"{size} players: {len(whole)} hints, {spread}")
    figures, whole, bars = zip(*(each for times in tables.values() for each in times), strict=True)
    for name, times in (("figures", figures), ("figures and reason", whole)):
        share = sum(time <= 1000 for time in times) / len(times)
        slow = quantiles(times, n=20)[-1]
        line = f"{name}: {share:.0%} of {len(times)} within 1 s; 95% within {slow:.0f} ms"
        targets.check(line, share >= 0.95)
    late = [has_bar for time, has_bar in zip(whole, bars, strict=True) if time > 1200]
    targets.check(f"a bar showed in {sum(late)} of {len(late)} that took over 1.2 s", all(late))
    targets.finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4)
