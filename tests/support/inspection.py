"""Scripts that list what is wrong with the screen on show, or with a sandbox."""

from pathlib import Path


def _in_sight(check):
    """Lifts the transparency that browser_fixtures.py puts on a page."""
    return f"""async (argument) => {{
        const sheet = window.unpainted ?? {{}};
        sheet.disabled = true;
        try {{ return await ({check})(argument); }} finally {{ sheet.disabled = false; }}
    }}"""


LAYOUT_FAULTS = _in_sight((Path(__file__).parent / "layout_faults.js").read_text())
"""Its argument says whether the page may scroll downwards."""
AXE_VIOLATIONS = _in_sight("""async () => (await axe.run({
    resultTypes: ["violations"], rules: {"target-size": {enabled: true}},
})).violations.map(found => [found.id, found.nodes.map(node => node.html.slice(0, 120))])""")
# What code that got out of Python would try. Give it an address on the test's own host.
# The page first opens the cache "probe": WebKit gives a sandbox an empty store of its own.
REACH = """async (url) => {
  const tries = {
    fetch: () => fetch(url, { mode: "no-cors" }),
    module: () => import(url),
    database: () => indexedDB.open("probe"),
    cache: async () => (await caches.has("probe")) || Promise.reject(),
    disk: () => navigator.storage.getDirectory(),
    page: () => parent.document,
  };
  const reached = [];
  for (const [name, attempt] of Object.entries(tries)) {
    await (async () => attempt())().then(() => reached.push(name), () => {});
  }
  return reached;
}"""
