"""Draws the icons, the link preview and the README's picture: `python tests/bench pictures`."""

from base64 import b64encode

from harness import built_site, chromium, host_like_pages
from player import phase_of, step
from tour import ask_hint
from twelve_chips.site.build.words import site_words
from twelve_chips.site.paths import ASSETS, ROOT

ART = ASSETS / "art"
# The chip fills the circle that every shape of launcher icon leaves uncut.
ICON = """<body style="margin:0; height:100vh; display:grid; place-items:center;
  background:#0f4a3c">
<div style="width:76vw">{icon}</div>"""
PREVIEW = """<body style="margin:0; height:100vh; display:flex; align-items:center; gap:36px;
  background:#0a3128; color:#f7f1e1; font:28px/1.3 system-ui, sans-serif; text-align:center">
<div style="flex:1; margin-left:36px">
  <div style="width:300px; margin:auto">{poster}</div>
  <h1 style="margin:20px 0; font:700 76px/1 Georgia, serif">{title}</h1>
  <p style="margin:0 90px">{tagline}</p>
</div>
<img src="data:image/png;base64,{table}" style="height:100vh">"""

SIDE_BY_SIDE = """<body style="margin:0; display:flex; gap:16px; background:#fff">
<img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}">"""


def hint_on_show(browser, width, query, moves):
    page = browser.new_page(viewport={"width": width, "height": 640})
    page.goto(f"{host_like_pages(built_site()).url}?speed=instant&{query}")
    for turn in range(moves):
        step(page, turn)
    phase_of(page)
    ask_hint(page)
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    return b64encode(page.screenshot()).decode()


def table_in_play(browser):
    page = browser.new_page(viewport={"width": 660, "height": 630}, color_scheme="dark")
    page.goto(host_like_pages(built_site()).url + "?players=3&seed=8&speed=instant&lang=en")
    for turn in range(2):
        step(page, turn)
    while phase_of(page) != "take":
        step(page)
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    return b64encode(page.screenshot()).decode()


def draw(browser, path, width, height, html):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(html)
    page.screenshot(path=path)


if __name__ == "__main__":
    with chromium() as browser:
        for size in (192, 512):
            icon = ICON.format(icon=(ART / "icon.svg").read_text())
            draw(browser, ART / f"icon-{size}.png", size, size, icon)
        art = {"poster": (ART / "poster.svg").read_text(), "table": table_in_play(browser)}
        draw(
            browser,
            ART / "preview.png",
            1200,
            630,
            PREVIEW.format(**art, **site_words("en", "poster")),
        )
        desktop = hint_on_show(browser, 900, "lang=en#p=10n9mt9881neyud1bhz4ajfnk13n1a", 0)
        phone = hint_on_show(browser, 360, "players=2&bots=master&seed=5&lang=ru", 2)
        draw(browser, ROOT / "docs/screenshot.png", 1276, 640, SIDE_BY_SIDE.format(desktop, phone))
