"""Does one tab grow as it plays? `python tests/bench memory [matches] [tours]`."""

import sys
from operator import methodcaller

from harness import AUTOPLAY, Targets, built_site, chromium, host_like_pages
from player import CHIP, CONTINUE, phase_of, press, rush_until
from tour import ask_hint, from_menu, open_review, shared_link

WARM_MATCHES, WARM_TOURS = 20, 4
SLACK = 1.05
FIND_PYODIDE = """async () => {
  const { interpreter } = JSON.parse(document.querySelector("[config]").getAttribute("config"));
  window.pyodide = await (await import(interpreter)).loadPyodide();
  pyodide._module.enable_pyproxy_allocation_tracing();
}"""
# The bots keep one round's evaluations, up to a fixed number. How many is that round's chance.
PYTHON_SIDE = """() => ({
  "Python objects": pyodide.runPython(`
    import gc, twelve_chips.bots.evaluator
    twelve_chips.bots.evaluator._latest.clear()
    gc.unfreeze(); gc.collect(); len(gc.get_objects())`),
  "WebAssembly memory, bytes": pyodide._module.HEAPU8.length,
  "live proxies of JavaScript objects": pyodide._module._hiwire_num_refs(),
  "live proxies of Python objects, made since the start": pyodide._module.pyproxy_alloc_map.size,
  "elements in the page": document.querySelectorAll("*").length,
})"""


def gauges(page):
    """Always on the same screen, since each element that is patched has a proxy."""
    from_menu(page, "lineup")
    page.wait_for_timeout(2000)
    devtools = page.context.new_cdp_session(page)
    page.evaluate(PYTHON_SIDE)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    found = page.evaluate(PYTHON_SIDE) | {
        "DOM nodes, detached ones too": counters["nodes"],
        "event listeners": counters["jsEventListeners"],
        "JavaScript heap, bytes": devtools.send("Runtime.getHeapUsage")["usedSize"],
    }
    back_to_the_table(page)
    return found


def back_to_the_table(page):
    while page.evaluate("history.state"):
        page.keyboard.press("Escape")
        page.wait_for_timeout(100)


def tour(page):
    """Every screen, opened and closed with no reload, but a table with friends."""
    if phase_of(page) == "setup":  # The way to the puzzles led through the first screen.
        page.click(CONTINUE)
    ask_hint(page)
    press(page, "show-me")
    back_to_the_table(page)
    rush_until(page, "match-over")
    press(page, "open", "share")
    back_to_the_table(page)
    open_review(page)
    press(page, "go-to-step")
    back_to_the_table(page)
    page.click(CONTINUE)
    phase_of(page)
    for screen in ("lineup", "journey", "history", "position", "embed", "lobby"):
        from_menu(page, screen)
        page.wait_for_timeout(500)
        back_to_the_table(page)
    from_menu(page, "puzzles")
    press(page, "continue")
    # Not `wait_for_selector`, whose handle would keep the screen alive.
    page.locator(f"{CHIP}:not([inert] *)").first.wait_for()
    rush_until(page, "solved", "failed")
    back_to_the_table(page)
    from_menu(page, "editor")
    if page.locator('[data-action="deal-the-rest"]').count():
        press(page, "deal-the-rest")
        page.click(CONTINUE)
        page.locator(CHIP).first.click()
        page.fill('[data-input="comment"]', "A comment")
    else:
        press(page, "edit-draft")
    replay = shared_link(page)
    press(page, "ask-here")
    press(page, "preview")
    page.locator(CHIP).first.click()
    back_to_the_table(page)
    from_menu(page, "import")
    page.fill("#import-text", replay)
    press(page, "import-text")
    page.locator(".replay").first.wait_for()
    back_to_the_table(page)


def watch(page, url, name, repeat, warm, count, targets):
    page.goto(url)
    page.wait_for_function("() => twelveChipsHost.offlineReady")
    page.evaluate(FIND_PYODIDE)
    for number in range(1, count + 1):
        repeat(page)
        if number % warm == 0:
            print(f"{name} {number} of {count}", flush=True)
        if number == warm:
            before = gauges(page)
    for gauge, value in gauges(page).items():
        line = f"{gauge}: {before[gauge]:,} after {name} {warm}, {value:,} after {count}"
        targets.check(line, value <= before[gauge] * SLACK)


def main(matches=200, tours=24):
    host, targets = host_like_pages(built_site()), Targets()
    url = host.url + "?players=2&speed=instant&bots="
    with chromium() as browser:
        if matches:
            page = browser.new_page()
            page.add_init_script(path=AUTOPLAY)
            play = methodcaller("evaluate", "autoplay()")
            watch(page, url + "master", "match", play, WARM_MATCHES, matches, targets)
        if tours:
            watch(browser.new_page(), url + "easy", "tour", tour, WARM_TOURS, tours, targets)
    targets.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
