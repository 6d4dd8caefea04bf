"""Every screen at every size: nothing overlaps, is cut off, is too small or scrolls sideways."""

import re
from pathlib import Path

import pytest

from puzzle_tour import puzzle_tour
from tour import SIZES, author_tour, company_of, solo_tour

STYLES = Path(__file__).parents[2] / "assets/styles"
_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()


@pytest.mark.parametrize(
    ("lang", "tour"),
    [
        pytest.param("en", solo_tour, id="solo-en"),
        pytest.param("ru", solo_tour, id="solo-ru"),
        pytest.param("en", puzzle_tour, id="puzzles-en"),
        pytest.param("ru", puzzle_tour, id="puzzles-ru"),
        pytest.param("ru", author_tour, id="author"),
        *(pytest.param("ru", company_of(size), id=f"company-{size}") for size in (2, 3, 4)),
    ],
)
def test_every_screen_fits_every_size(page, site_url, lang, tour):
    page.goto(f"{site_url}?speed=instant&seed=7&lang={lang}")
    found = {}
    for screen in tour(page):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            # Screens for reading and writing may go below the fold of a small screen.
            if faults := page.evaluate(_FAULTS, screen.startswith("review")):
                found[f"{screen} {width}x{height}"] = faults
    assert not found, "\n".join(f"{where}: {faults}" for where, faults in found.items())


def test_only_transform_and_opacity_are_animated():
    css = "".join(file.read_text(encoding="utf-8") for file in sorted(STYLES.glob("*.css")))
    frames = re.findall(r"@keyframes \w+ \{((?:[^{}]*\{[^{}]*\})+)", css)
    animated = {name for body in frames for name in re.findall(r"([\w-]+):", body)}
    animated |= set(re.findall(r"transition: (\w+)", css)) - {"none"}
    assert animated == {"transform", "opacity"}
