"""Shared by the tests of the loader, the offline copy and the embeds."""

from playwright.sync_api import expect

from twelve_chips.site.build import builder

QUICK_MATCH = "?players=3&bots=easy,easy&seed=7&speed=instant"
CHIP = "button[data-chip]:enabled"
# StaticHost sends a POST's body back with `Content-Encoding: br`.
BROTLI_STAND_IN = """
globalThis.DecompressionStream = new Proxy(DecompressionStream, {
  construct(Real, [format]) {
    if (format !== "brotli") return new Real(format);
    const pieces = [];
    return new TransformStream({
      transform: (piece) => void pieces.push(piece),
      async flush(into) {
        const response = await fetch("brotli", { method: "POST", body: new Blob(pieces) });
        into.enqueue(new Uint8Array(await response.arrayBuffer()));
      },
    });
  },
});
"""


def expect_playable(page):
    expect(page.locator(CHIP).first).to_be_visible()


def wait_for_host(page, flag):
    page.wait_for_function("(flag) => window.twelveChipsHost?.[flag]", arg=flag, polling=50)


def probe_site(body):
    """The real loader and library, around a few lines of Python in place of the game."""
    lines = "\n    ".join(body.strip().splitlines())
    prelude = "import twelve_chips.app.session, twelve_chips.app.prerender"  # As the loader does.
    return builder.site_files(
        {
            "twelve_chips/__init__.py": "",
            "twelve_chips/app/__init__.py": "",
            "twelve_chips/app/session.py": "",
            "twelve_chips/app/prerender.py": "",
            "twelve_chips/web/__init__.py": "",
            "twelve_chips/web/main.py": f"{prelude}\ndef start():\n    {lines}\n",
        }
    )


def with_brotli(files, page_or_context):
    """The site as a browser that unpacks Brotli meets it. The decoding is Chromium's own."""
    page_or_context.add_init_script(BROTLI_STAND_IN)
    return files | {"sw.js": BROTLI_STAND_IN.encode() + files["sw.js"]}
