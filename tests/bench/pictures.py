"""Draws the icons and the link preview in assets/art anew: `python tests/bench pictures`."""

from base64 import b64encode

from harness import built_site, chromium, host_like_pages
from player import phase_of, step
from twelve_chips.i18n import language
from twelve_chips.site.paths import ASSETS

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


def draw(browser, name, width, height, html):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(html)
    page.screenshot(path=ART / name)


if __name__ == "__main__":
    with chromium() as browser:
        for size in (192, 512):
            icon = ICON.format(icon=(ART / "icon.svg").read_text())
            draw(browser, f"icon-{size}.png", size, size, icon)
        art = {"poster": (ART / "poster.svg").read_text(), "table": table_in_play(browser)}
        draw(browser, "preview.png", 1200, 630, PREVIEW.format(**art, **language("en").POSTER))
