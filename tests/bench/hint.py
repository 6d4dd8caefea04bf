"""How long does a hint take with the CPU slowed? `python tests/bench hint [rounds]`"""

import sys
from statistics import median, quantiles

from harness import Targets, built_site, chromium, host_like_pages, slow_down
from player import phase_of, step

# From the press until the reason is on the page, and whether a bar showed once a second had gone.
TIME_A_HINT = """async () => {
  const start = performance.now(), frame = () => new Promise(requestAnimationFrame);
  let figures, hasBar = false;
  document.querySelector('[data-action="ask-hint"]').click();
  while (!document.querySelector('[data-action="show-me"]')) {
    await frame();
    if (document.querySelector(".odds")) figures ??= performance.now() - start;
    hasBar ||= !!document.querySelector(".prompt progress");
  }
  const whole = performance.now() - start;
  return [figures ?? whole, whole, hasBar];
}"""


def hints(browser, url, players, rounds):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        for seed in range(rounds):
            page.goto(f"{url}?players={players}&seed={seed}&speed=instant")
            phase_of(page)
            slow_down(page)
            turn = seed
            while phase_of(page) != "round-over":
                yield page.evaluate(TIME_A_HINT)
                step(page, turn := turn + 1)


def main(rounds):
    host, targets = host_like_pages(built_site()), Targets()
    with chromium() as browser:
        tables = {size: list(hints(browser, host.url, size, rounds)) for size in (2, 3, 4)}
    for size, times in tables.items():
        whole = [each[1] for each in times]
        spread = f"median {median(whole):.0f} ms, longest {max(whole):.0f} ms"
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
