"""Draws the icons, the link preview and the README's picture: `python tests/bench pictures`."""

from base64 import b64encode

from harness import built_site, chromium, host_like_pages
from player import phase_of, rush_until, step
from tour import ask_hint
from twelve_chips.site.paths import ASSETS, ROOT

ART = ASSETS / "art"
WHOLE = "0 0 128 128"
# A launcher may cut a maskable icon down to a circle of four fifths of its width.
ICONS = {"192": (192, WHOLE), "512": (512, WHOLE), "maskable": (512, "-19 -15 166 166")}
# The first screen with nothing to press.
AS_PREVIEW = """
.bar, .notices, .home .primary, .home .ways { display: none !important; }
.home .tagline { font-size: 2.3em; }
.home .fan { font-size: 5.4em; }
"""
SIDE_BY_SIDE = '<body style="margin:0; display:flex; gap:12px; background:#fff">'


def opened(browser, url, width, height, **options):
    size = {"width": width, "height": height}
    page = browser.new_page(viewport=size, service_workers="block", bypass_csp=True, **options)
    page.set_default_timeout(120_000)
    page.goto(url)
    phase_of(page)
    return page


def screenshot(page, **options):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    return page.screenshot(animations="disabled", **options)


def draw(browser, path, width, height, html):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(html)
    page.screenshot(path=path)


def draw_icons(browser):
    """Square, since each system rounds the corners in its own way."""
    icon = (ART / "icon.svg").read_text().replace("clip-path='url(#c)'", "")
    for name, (size, box) in ICONS.items():
        html = '<body style="margin:0; display:grid">' + icon.replace(WHOLE, box)
        draw(browser, ART / f"icon-{name}.png", size, size, html)


def draw_preview(browser, url):
    page = opened(browser, f"{url}?lang=en", 1200, 630)
    page.add_style_tag(content=AS_PREVIEW)
    screenshot(page, path=ART / "preview.png")


def draw_tables(browser, url):
    desktop = opened(browser, f"{url}?players=3&seed=7&speed=instant&lang=en", 960, 640)
    for turn in range(4):
        step(desktop, turn)
    rush_until(desktop, "play")
    ask_hint(desktop)
    query = "?players=3&bots=hard,master&seed=5&speed=instant&lang=ru"
    phone = opened(browser, url + query, 360, 640, color_scheme="dark")
    rush_until(phone, "round-over")
    shots = (b64encode(screenshot(page)).decode() for page in (desktop, phone))
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    draw(browser, ROOT / "docs/screenshot.png", 1332, 640, SIDE_BY_SIDE + images)


if __name__ == "__main__":
    site = host_like_pages(built_site()).url
    with chromium() as browser:
        draw_icons(browser)
        draw_preview(browser, site)
        draw_tables(browser, site)
