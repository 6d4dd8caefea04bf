"""Every screen at every size: nothing overlaps, is cut off, is too small or scrolls sideways."""

import re
from pathlib import Path

import pytest

from inspection import AXE_VIOLATIONS, LAYOUT_FAULTS
from journey_tour import journey_tour
from player import phase_of
from puzzle_tour import puzzle_tour
from tour import SIZES, author_tour, company_of, solo_tour

STYLES = Path(__file__).parents[2] / "py/twelve_chips"
PHONE, DESKTOP = (360, 640), (1366, 650)


def is_long(page, screen, width, height):
    """Which screens may go below the fold. At 400% zoom, all may."""
    if screen.startswith(("review", "lineup")) or height == 256:
        return True
    # A table with a text beside it is promised to fit a 360x640 phone and a 600x450 frame.
    return (width < 360 or height < 450) and page.locator(".split").count() > 0


@pytest.mark.parametrize(
    ("lang", "tour", "axe_at", "themes"),
    [
        pytest.param("en", solo_tour, DESKTOP, ["light"], id="solo-en"),
        pytest.param("ru", solo_tour, PHONE, ["dark"], id="solo-ru"),
        pytest.param("en", puzzle_tour, DESKTOP, ["light"], id="puzzles-en"),
        pytest.param("ru", puzzle_tour, PHONE, ["dark"], id="puzzles-ru"),
        pytest.param("en", journey_tour, DESKTOP, ["light"], id="journey-en"),
        pytest.param("ru", journey_tour, PHONE, ["dark"], id="journey-ru"),
        pytest.param("en", author_tour, PHONE, ["dark"], id="author-en"),
        pytest.param("ru", author_tour, DESKTOP, ["light"], id="author-ru"),
        pytest.param("ru", company_of(3), DESKTOP, ["dark"], id="company-3-ru"),
        pytest.param("en", company_of(4), DESKTOP, [], id="company-4-en"),
        pytest.param("ru", company_of(4), PHONE, ["light"], id="company-4-ru"),
    ],
)
def test_every_screen_fits_every_size_and_passes_axe(
    page, site_url, axe_source, lang, tour, axe_at, themes
):
    page.add_init_script(axe_source)
    page.goto(f"{site_url}?speed=instant&seed=7&lang={lang}")
    found = {}
    for screen in tour(page):
        # The tour goes on in the last of them, and a small window is the quickest to paint.
        for width, height in sorted(SIZES, key=lambda size: size == PHONE):
            page.set_viewport_size({"width": width, "height": height})
            may_scroll = is_long(page, screen, width, height)
            found[screen, width, height] = page.evaluate(LAYOUT_FAULTS, may_scroll)
            for theme in themes if (width, height) == axe_at else ():
                page.emulate_media(color_scheme=theme)
                found[screen, theme] = page.evaluate(AXE_VIOLATIONS)
    faults = [f"{where}: {faults}" for where, faults in found.items() if faults]
    assert not faults, "\n".join(faults)
    page.evaluate("game.append(document.createElement('button'))")
    assert "button-name" in dict(page.evaluate(AXE_VIOLATIONS))


def test_the_layout_check_finds_each_kind_of_fault(new_context, site_url):
    page = new_context(bypass_csp=True, viewport={"width": 360, "height": 640}).new_page()
    page.goto(f"{site_url}?players=3&seed=7&speed=instant")
    phase_of(page)
    for fault, style in {
        "overlap": ".centre { translate: 0 -90px }",
        "cut off": ".prompt { height: 8px; overflow: hidden }",
        "broken word": ".name { width: 20px; overflow-wrap: anywhere }",
        "unreachable": ".say .button { pointer-events: none }",
        "small": ".say .button { min-height: 0; height: 30px }",
    }.items():
        assert page.evaluate(LAYOUT_FAULTS, False) == []
        sheet = page.add_style_tag(content=style)
        assert any(each.startswith(fault) for each in page.evaluate(LAYOUT_FAULTS, False)), fault
        sheet.evaluate("sheet => sheet.remove()")


def test_only_transform_and_opacity_are_animated():
    css = "".join(file.read_text(encoding="utf-8") for file in sorted(STYLES.rglob("*.css")))
    frames = re.findall(r"@keyframes \w+ \{((?:[^{}]*\{[^{}]*\})+)", css)
    animated = {name for body in frames for name in re.findall(r"([\w-]+):", body)}
    animated |= set(re.findall(r"transition: (\w+)", css)) - {"none"}
    assert animated == {"transform", "opacity"}
