"""Does `master` ever freeze the page or keep it waiting? `python tests/bench thinking [rounds]`"""

import json
import sys

from harness import Targets, built_site, chromium, host_like_pages, slow_down
from player import play_until, saved_match, step
from twelve_chips.engine.match import views_of
from twelve_chips.formats.save import read_save

# A seat is marked as thinking when the last chip has landed and its own move is not ready.
WATCH = """
window.tasks = [];
window.late = new Set();
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
new MutationObserver(() => {
  if (!document.querySelector(".seat.thinking")) return;
  const key = Object.keys(localStorage).find((key) => key.startsWith("twelve-chips:match:"));
  const { rounds } = JSON.parse(localStorage[key]);
  late.add([rounds.length - 1, rounds.at(-1).moves.length].join());
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
"""
LONG_TASKS = """() => {
  const [ready] = performance.getEntriesByName("twelve-chips:ready");
  return tasks.filter((task) => task.startTime >= ready.startTime).map((task) => task.duration);
}"""


def bot_choices(record):
    """The bots' unforced moves, but for a round's first, which follows no animation."""
    return {
        f"{number},{move}"
        for number in range(len(record.rounds))
        for seat in range(1, record.rules.players)
        for move, view in enumerate(views_of(record, number, seat)[:-1])
        if move and len(view.legal_moves()) > 1
    }


def play(browser, url, players, rounds, throttled):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        if throttled:
            slow_down(page)
        page.goto(f"{url}?players={players}&bots={','.join(['master'] * (players - 1))}&seed=11")
        for number in range(rounds):
            if number:
                step(page)
            if play_until(page, "round-over", "match-over") == "match-over":
                break
        page.wait_for_timeout(1000)
        choices = bot_choices(read_save(json.dumps(saved_match(page))).match.record)
        late = choices & set(page.evaluate("[...late]"))
        return len(choices), len(late), page.evaluate(LONG_TASKS)


def main(rounds):
    host, targets = host_like_pages(built_site()), Targets()
    with chromium() as browser:
        for condition, throttled in (("full speed", False), ("phone", True)):
            tables = [play(browser, host.url, size, rounds, throttled) for size in (2, 3, 4)]
            choices, late, tasks = zip(*tables, strict=True)
            tasks = sorted(round(task) for table in tasks for task in table)
            longest = f"{tasks[-1]} ms" if tasks else "under 50 ms"
            over = [task for task in tasks if task > 100]
            targets.check(f"{condition}: longest task {longest}; {len(over)} over 100 ms", not over)
            ready = sum(choices) - sum(late)
            targets.check(
                f"{condition}: {ready} of {sum(choices)} choices ready in time"
                f" (late with 2, 3, 4 players: {late} of {choices})",
                ready >= 0.95 * sum(choices),
            )
    targets.finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
