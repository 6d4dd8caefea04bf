"""Does the table move smoothly, and what does its look weigh? `tests/bench motion [players ...]`"""

import json
import re
import sys
from collections import defaultdict

from embeds import heaviest_poster
from harness import Targets, built_site, chromium, host_like_pages, slow_down
from player import phase_of, rush_until

# Puts each chip's flight, and the reveal up to its last animation, in the trace.
MARK_MOTION = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given), start = performance.now();
  if (this.matches(".slot")) animation.onfinish = () => performance.measure("chips", { start });
  return animation;
};
window.revealed = new Promise((resolve) => {
  let start;
  new MutationObserver(async (_, observer) => {
    if (document.querySelector(".layout.reveal")) start ??= performance.now();
    if (!document.querySelector('[data-phase="round-over"]')) return;
    observer.disconnect();
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    resolve(void performance.measure("reveal", { start }));
  }).observe(document, { subtree: true, attributeFilter: ["data-phase", "class"] });
});
"""
# As a person does: a pause, and a press. It asks nothing of the page while chips travel.
PLAY_A_ROUND = """() => new Promise((resolve) => {
  const move = () => setTimeout(() => document.querySelector("button[data-chip]")?.click(), 300);
  new MutationObserver(() => ["play", "take"].includes(game.dataset.phase) && move())
    .observe(game, { attributeFilter: ["data-phase"] });
  move();
  revealed.then(resolve);
})"""
KINDS = {"chips": "while chips travel", "reveal": "in the reveal"}
ON_TIME, ART_BYTES, POSTER_BYTES = 0.95, 150_000, 15_000


def trace_of_a_round(browser, url, players):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.add_init_script(MARK_MOTION)
        page = context.new_page()
        page.goto(f"{url}?players={players}&seed=11")
        page.wait_for_function("() => twelveChipsHost.offlineReady")
        phase_of(page)
        slow_down(page)
        categories = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"]
        browser.start_tracing(page=page, categories=categories)
        page.evaluate(PLAY_A_ROUND)
        return json.loads(browser.stop_tracing())["traceEvents"]


def spans(events, name):
    begun = sorted(each["ts"] for each in events if (each["name"], each["ph"]) == (name, "b"))
    ended = sorted(each["ts"] for each in events if (each["name"], each["ph"]) == (name, "e"))
    return list(zip(begun, ended, strict=True))


def frames(events, kind):
    """For each frame that had something new to show, whether Chromium showed it on time."""
    during, late = spans(events, kind), defaultdict(bool)
    for each in events:
        is_frame = (each["name"], each["ph"]) == ("PipelineReporter", "b")
        if is_frame and any(start <= each["ts"] <= end for start, end in during):
            frame = each["args"]["frame_reporter"]
            if frame["state"] != "STATE_NO_UPDATE_DESIRED":
                is_lost = frame["state"] == "STATE_DROPPED" or frame["affects_smoothness"]
                late[frame["frame_source"], frame["frame_sequence"]] |= is_lost
    return [not is_late for is_late in late.values()]


def art_bytes(browser, files):
    """The art file, and every picture, font or sound that a whole first match asks for."""
    host = host_like_pages(files, gzip=False)
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.url}?players=2&bots=easy&seed=7&speed=instant")
        rush_until(page, "match-over")
    host.stop()
    media = (".svg", ".png", ".woff2", ".wav", ".mp3", ".ogg")
    names = {host.name_of("art.json.gz"), *(name for name in host.requests if name.endswith(media))}
    in_page = re.findall(rb'url\("data:[^"]*"\)', files["index.html"])
    return sum(len(files[name]) for name in names) + sum(map(len, in_page))


def main(*sizes):
    files, targets = built_site(), Targets()
    poster = heaviest_poster(files)
    targets.check(f"an embed before its click: {poster / 1e3:.1f} KB", poster <= POSTER_BYTES)
    with chromium() as browser:
        art = art_bytes(browser, files)
        targets.check(f"art, typeface and sound: {art / 1e3:.1f} KB", art <= ART_BYTES)
        url = host_like_pages(files).url
        traces = [trace_of_a_round(browser, url, players) for players in sizes or (2, 3, 4)]
    for kind, when in KINDS.items():
        shown = [is_on_time for events in traces for is_on_time in frames(events, kind)]
        share = sum(shown) / len(shown)
        targets.check(f"frames on time {when}: {share:.1%} of {len(shown)}", share >= ON_TIME)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
