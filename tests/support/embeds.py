"""Shared by the tests of the game inside a post."""

import gzip

from site_helpers import CHIP, expect_playable

ATTRIBUTES = 'players="3" bots="easy,easy" seed="7" speed="instant"'
ELEMENT = f"<twelve-chips {ATTRIBUTES}></twelve-chips>"
POSTER = "twelve-chips button"


def heaviest_poster(files):
    """Bytes in gzip: the script, the largest file of puzzles and the three largest animals."""
    sizes = {
        name.removeprefix("posters/"): len(gzip.compress(content, 6))
        for name, content in files.items()
        if name.startswith("posters/")
    }
    puzzles = max(size for name, size in sizes.items() if name[0].isdigit())
    animals = sorted(size for name, size in sizes.items() if name[0].isalpha())
    return len(gzip.compress(files["embed.js"], 6)) + puzzles + sum(animals[-3:])


def table(frame):
    expect_playable(frame)
    chips = frame.locator(CHIP).evaluate_all("all => all.map((chip) => chip.dataset.chip)")
    return frame.locator("#game").get_attribute("data-phase"), chips


def make_a_move(frame):
    before = table(frame)
    frame.locator(CHIP).last.click()
    frame.wait_for_function(
        """([chip, before]) => {
            const now = [...document.querySelectorAll(chip)].map((each) => each.dataset.chip);
            return now.length && String(now) !== String(before);
        }""",
        arg=[CHIP, before[1]],
    )
    return table(frame)
