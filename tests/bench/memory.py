"""Does one tab grow as it plays? `python tests/bench memory [matches]`."""

import sys

from harness import AUTOPLAY, Targets, built_site, chromium, host_like_pages

WARM = 20
SLACK = 1.05
FIND_PYODIDE = """async () => {
  const { interpreter } = JSON.parse(document.querySelector("[config]").getAttribute("config"));
  window.pyodide = await (await import(interpreter)).loadPyodide();
  pyodide._module.enable_pyproxy_allocation_tracing();
}"""
PYTHON_SIDE = """() => ({
  "Python objects": pyodide.runPython(
    "import gc; gc.unfreeze(); gc.collect(); len(gc.get_objects())"),
  "WebAssembly memory, bytes": pyodide._module.HEAPU8.length,
  "live proxies of JavaScript objects": pyodide._module._hiwire_num_refs(),
  "live proxies of Python objects, made since the start": pyodide._module.pyproxy_alloc_map.size,
  "elements in the page": document.querySelectorAll("*").length,
})"""


def gauges(page):
    page.wait_for_timeout(2000)
    devtools = page.context.new_cdp_session(page)
    page.evaluate(PYTHON_SIDE)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return page.evaluate(PYTHON_SIDE) | {
        "DOM nodes, detached ones too": counters["nodes"],
        "event listeners": counters["jsEventListeners"],
        "JavaScript heap, bytes": devtools.send("Runtime.getHeapUsage")["usedSize"],
    }


def main(matches):
    host, targets = host_like_pages(built_site()), Targets()
    with chromium() as browser:
        page = browser.new_page()
        page.add_init_script(path=AUTOPLAY)
        page.goto(host.url + "?players=2&bots=master&speed=instant")
        page.wait_for_function("() => twelveChipsHost.offlineReady")
        page.evaluate(FIND_PYODIDE)
        for number in range(1, matches + 1):
            page.evaluate("autoplay()")
            if number % WARM == 0:
                print(f"{number} of {matches}", flush=True)
            if number == WARM:
                before = gauges(page)
        for name, value in gauges(page).items():
            line = f"{name}: {before[name]:,} after match {WARM}, {value:,} after {matches}"
            targets.check(line, value <= before[name] * SLACK)
    targets.finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
