"""Do play, a hint or a review freeze the page, or keep it waiting?

`python tests/bench thinking [condition ...] [players ...]`
"""

import json
import sys
from itertools import count

from harness import Targets, built_site, chromium, host_like_pages, slow_down
from player import phase_of, press, rush_until, saved_match, step
from twelve_chips.engine.match import views_of
from twelve_chips.match.pace import _TRICK_PAUSE, BOT_PAUSE
from twelve_chips.services.context import GLIDE
from twelve_chips.storage.save_format import read_save

# A move is saved the moment that it is made.
WATCH = """
window.tasks = [];
window.made = {};
window.presses = [];
addEventListener("click", ({ target }) => {
  const { action = "chip", value = "" } = target.closest("button")?.dataset ?? {};
  presses.push({ name: `${action} ${value}`.trim(), at: performance.now() });
}, true);
// The first frame is in the start's time.
new MutationObserver((_, observer) => {
  if (!document.querySelector('#game:not([data-phase="loading"])')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.drawn = performance.now())));
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  setItem.call(this, key, text);
  if (!key.startsWith("twelve-chips:match:")) return;
  const { rounds } = JSON.parse(text);
  made[[rounds.length - 1, rounds.at(-1).moves.length]] ??= performance.now();
};
"""
LONG_TASKS = """() => {
  return tasks.filter((task) => task.startTime >= drawn).map((task) => {
    const press = presses.findLast(({ at }) => at < task.startTime + task.duration);
    const after = Math.round(task.startTime - (press?.at ?? drawn));
    return [Math.round(task.duration), `${Math.max(0, after)} ms after ${press?.name ?? "start"}`];
  });
}"""
GRACE = 150
"""Milliseconds by which a move may follow its time: the draws between two moves take some."""
LIMITS = {"full speed": 50, "phone": 100}


def bot_delays(record, made):
    """How long after it was due each unforced move of a bot came, but for a round's first."""
    return [
        made[f"{number},{move + 1}"] - made[f"{number},{move}"] - pause_before(view)
        for number in range(len(record.rounds))
        for seat in range(1, record.rules.players)
        for move, view in enumerate(views_of(record, number, seat)[:-1])
        if move and len(view.legal_moves()) > 1
    ]


def pause_before(view):
    is_trick_full = len(view.centre) == view.rules.players
    return GLIDE["normal"] * (1 + BOT_PAUSE + _TRICK_PAUSE * is_trick_full)


def play_round(page):
    """With a hint at every third turn, the first of them played out."""
    for turn in count():
        if phase_of(page) == "round-over":
            return
        if turn % 3 == 1:
            press(page, "ask-hint")
            page.wait_for_selector('[data-action="show-me"]')
        if turn == 1:
            press(page, "show-me")
            page.wait_for_timeout(2000)
            press(page, "continue")
        step(page, turn)


def review(page):
    press(page, "open", "review")
    page.wait_for_timeout(500)
    page.wait_for_selector("#stage progress", state="detached", timeout=120_000)
    press(page, "go-to-step")
    for _ in range(8):
        press(page, "step-by", 1)
        page.wait_for_timeout(400)
    press(page, "close")
    page.wait_for_timeout(600)


def play(browser, url, players, throttled):
    """A first visit. The two-player match is played to its end, and reviewed whole."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        if throttled:
            slow_down(page)
        page.goto(f"{url}?players={players}&bots={','.join(['master'] * (players - 1))}&seed=11")
        phase_of(page)
        page.wait_for_timeout(1000)
        play_round(page)
        if players == 2:
            rush_until(page, "match-over")
        page.wait_for_timeout(1000)
        record = read_save(json.dumps(saved_match(page))).match.record
        delays = bot_delays(record, page.evaluate("made"))
        review(page)
        return len(delays), sum(delay > GRACE for delay in delays), page.evaluate(LONG_TASKS)


def main(*given):
    sizes = [int(each) for each in given if each.isdigit()] or [2, 3, 4]
    conditions = [each for each in given if not each.isdigit()]
    host, targets = host_like_pages(built_site()), Targets()
    with chromium() as browser:
        for condition in conditions or LIMITS:
            tables = [play(browser, host.url, size, condition == "phone") for size in sizes]
            choices, late, tasks = zip(*tables, strict=True)
            tasks = sorted((task for table in tasks for task in table), reverse=True)
            longest = f"{tasks[0][0]} ms" if tasks else "under 50 ms"
            over = [task for task in tasks if task[0] > LIMITS[condition]]
            line = f"{condition}: longest task {longest}; {len(over)} over {LIMITS[condition]} ms"
            targets.check(line, not over)
            for milliseconds, when in over:
                print(f"         {milliseconds} ms, {when}")
            ready = sum(choices) - sum(late)
            targets.check(
                f"{condition}: {ready} of {sum(choices)} choices ready in time"
                f" (late with {sizes} players: {late} of {choices})",
                ready >= 0.95 * sum(choices),
            )
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
