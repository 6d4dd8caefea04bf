"""Every screen at every size: nothing overlaps, is cut off, is too small or scrolls sideways."""

import re
from pathlib import Path

import pytest

from tour import LONG_NAMES, SIZES, company_tour, solo_tour

STYLES = Path(__file__).parents[2] / "assets/styles"
_FAULTS = """(mayScroll) => {
    const faults = [], page = document.documentElement;
    const top = document.querySelector("#dialog") ?? document.querySelector(".frame");
    const name = node => `${node.tagName}.${node.getAttribute("class")} ${node.textContent.slice(0, 20)}`;
    const shown = selector => [...top.querySelectorAll(selector)].filter(node => !node.closest(".unseen"))
        .map(node => [node, node.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
    if (page.scrollWidth > innerWidth) faults.push("scrolls sideways");
    if (!mayScroll && top.id !== "dialog" && page.scrollHeight > innerHeight) faults.push("scrolls down");
    for (const [node, box] of shown("button, a, select, input, textarea"))
        if (Math.min(box.width, box.height) < 43.9) faults.push("small: " + name(node));
    for (const [node] of shown(".button, .option, .dialog-body, .seat, .score, .chair, .guests li"))
        if (node.scrollWidth > node.clientWidth + 1) faults.push("spills: " + name(node));
    const parts = shown(top.querySelector(".cover") ? ".cover > *, .bar > *" :
        ".seat, .spot .chip, .prompt p, .button, .options, .caption, .score, .verdict, .hero, .chair, .heading");
    for (const [index, [node, box]] of parts.entries()) {
        const room = (node.closest(".board, .dialog") ?? page).getBoundingClientRect();
        const isBelow = top.id !== "dialog" && box.bottom > room.bottom + 1;
        if (box.left < room.left || box.right > room.right || box.top < room.top && top.id !== "dialog" || isBelow)
            faults.push("cut off: " + name(node));
        for (const [other, near] of parts.slice(index + 1)) {
            const isRound = node.matches(".chip") && other.matches(".chip");
            const touches = isRound ? Math.hypot(box.x - near.x, box.y - near.y) < box.width :
                Math.min(box.right, near.right) - Math.max(box.left, near.left) > 1 &&
                Math.min(box.bottom, near.bottom) - Math.max(box.top, near.top) > 1;
            const isScrolledUnder = node.closest(".dialog-head") && other.closest(".dialog-body");
            if (touches && !node.contains(other) && !isScrolledUnder)
                faults.push(`overlap: ${name(node)} / ${name(other)}`);
        }
    }
    return faults;
}"""


@pytest.mark.parametrize(
    ("lang", "company"), [("en", 0), ("ru", 0), ("ru", 2), ("ru", 3), ("ru", 4)]
)
def test_every_screen_fits_every_size(page, site_url, lang, company):
    page.goto(f"{site_url}?speed=instant&seed=7&lang={lang}")
    found = {}
    for screen in company_tour(page, LONG_NAMES[:company]) if company else solo_tour(page):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            # The review's last row and its footnote may go below the fold of a small screen.
            if faults := page.evaluate(_FAULTS, screen == "review"):
                found[f"{screen} {width}x{height}"] = faults
    assert not found, "\n".join(f"{where}: {faults}" for where, faults in found.items())


def test_only_transform_and_opacity_are_animated():
    css = "".join(file.read_text(encoding="utf-8") for file in sorted(STYLES.glob("*.css")))
    frames = re.findall(r"@keyframes \w+ \{((?:[^{}]*\{[^{}]*\})+)", css)
    animated = {name for body in frames for name in re.findall(r"([\w-]+):", body)}
    animated |= set(re.findall(r"transition: (\w+)", css)) - {"none"}
    assert animated == {"transform", "opacity"}
