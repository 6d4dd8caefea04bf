"""How long does a hint take with the CPU slowed? `python tests/bench hint [rounds]`"""

import sys
from itertools import count
from statistics import median, quantiles

from harness import Targets, built_site, chromium, host_like_pages, slow_down
from player import CHIP, CONTINUE

# From the press until the figures and the sentence have been drawn, and whether a bar showed.
TIME_A_HINT = """() => new Promise((resolve) => {
  const start = performance.now(), has = (selector) => !!document.querySelector(selector);
  const drawn = () => new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))));
  let figures, hasBar = false;
  new MutationObserver(async (_, observer) => {
    if (has(".odds")) figures ??= drawn();
    hasBar ||= has(".prompt progress");
    if (!has(".prompt .remark")) return;
    observer.disconnect();
    const whole = await drawn();
    resolve([(await figures) ?? whole, whole, hasBar]);
  }).observe(game, { subtree: true, childList: true, attributes: true });
  document.querySelector('[data-action="ask-hint"]').click();
})"""
PAUSES = {"pressed at once": 0, "pressed after a look of 1.5 s": 1500}
MOVE_AND_ASK = f"""async ([turn, pause]) => {{
  const choices = document.querySelectorAll('{CHIP}, {CONTINUE}');
  if (turn) choices[turn % choices.length].click();
  while (game.dataset.phase === "wait") await new Promise((go) => setTimeout(go, 5));
  if (!["play", "take"].includes(game.dataset.phase)) return null;
  if (pause) await new Promise((go) => setTimeout(go, pause));
  return ({TIME_A_HINT})();
}}"""


def hints(browser, url, players, rounds, pause):
    """At every choice of one visit, so the first pays for the coach's data."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.goto(f"{url}?players={players}&seed=1&speed=instant")
        page.wait_for_function("() => twelveChipsHost.offlineReady")
        slow_down(page)
        for turn in count():
            if times := page.evaluate(MOVE_AND_ASK, [turn, pause]):
                yield times
            elif not (rounds := rounds - 1):
                return


def report(way, tables, targets):
    for size, times in tables.items():
        whole = [each[1] for each in times]
        spread = f"median {median(whole):.0f} ms, longest {max(whole):.0f} ms"
        print(f"{way}, {size} players: {len(whole)} hints, {spread}")
    figures, whole, bars = zip(*(each for times in tables.values() for each in times), strict=True)
    for name, times in (("figures", figures), ("figures and reason", whole)):
        share = sum(time <= 1000 for time in times) / len(times)
        spread = f"median {median(times):.0f} ms, 95% within {quantiles(times, n=20)[-1]:.0f} ms"
        targets.check(f"{name}: {share:.0%} of {len(times)} within 1 s; {spread}", share >= 0.95)
    late = [has_bar for time, has_bar in zip(whole, bars, strict=True) if time > 1300]
    targets.check(f"a bar showed in {sum(late)} of {len(late)} that took over 1.3 s", all(late))


def main(rounds=3):
    host, targets = host_like_pages(built_site()), Targets()
    with chromium() as browser:
        for way, pause in PAUSES.items():
            tables = {n: list(hints(browser, host.url, n, rounds, pause)) for n in (2, 3, 4)}
            report(way, tables, targets)
    targets.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
