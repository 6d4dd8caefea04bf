"""Every screen at every size: nothing overlaps, is cut off, is too small or scrolls sideways."""

import re
from pathlib import Path

import pytest

from inspection import AXE_VIOLATIONS, LAYOUT_FAULTS
from journey_tour import journey_tour
from puzzle_tour import puzzle_tour
from tour import SIZES, author_tour, company_of, solo_tour

STYLES = Path(__file__).parents[2] / "py/twelve_chips"
PHONE, DESKTOP = (360, 640), (1440, 900)


@pytest.mark.parametrize(
    ("lang", "tour", "axe_at", "themes"),
    [
        pytest.param("en", solo_tour, DESKTOP, ["light"], id="solo-en"),
        pytest.param("ru", solo_tour, PHONE, ["dark"], id="solo-ru"),
        pytest.param("ru", puzzle_tour, PHONE, ["light", "dark"], id="puzzles"),
        pytest.param("ru", journey_tour, PHONE, ["light", "dark"], id="journey"),
        pytest.param("ru", author_tour, DESKTOP, ["light", "dark"], id="author"),
        pytest.param("ru", company_of(3), DESKTOP, ["dark"], id="company-3"),
        pytest.param("ru", company_of(4), PHONE, ["light"], id="company-4"),
    ],
)
def test_every_screen_fits_every_size_and_passes_axe(
    page, site_url, axe_source, lang, tour, axe_at, themes
):
    page.add_init_script(axe_source)
    page.goto(f"{site_url}?speed=instant&seed=7&lang={lang}")
    found = {}
    for screen in tour(page):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            # Screens for reading and writing may go below the fold of a small screen.
            found[screen, width] = page.evaluate(LAYOUT_FAULTS, screen.startswith("review"))
            for theme in themes if (width, height) == axe_at else ():
                page.emulate_media(color_scheme=theme)
                found[screen, theme] = page.evaluate(AXE_VIOLATIONS)
    faults = [f"{where}: {faults}" for where, faults in found.items() if faults]
    assert not faults, "\n".join(faults)
    page.evaluate("game.append(document.createElement('button'))")
    assert "button-name" in dict(page.evaluate(AXE_VIOLATIONS))


def test_only_transform_and_opacity_are_animated():
    css = "".join(file.read_text(encoding="utf-8") for file in sorted(STYLES.rglob("*.css")))
    frames = re.findall(r"@keyframes \w+ \{((?:[^{}]*\{[^{}]*\})+)", css)
    animated = {name for body in frames for name in re.findall(r"([\w-]+):", body)}
    animated |= set(re.findall(r"transition: (\w+)", css)) - {"none"}
    assert animated == {"transform", "opacity"}
