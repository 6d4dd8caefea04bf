"""Shared by the tests of the game inside a post."""

from site_helpers import CHIP, expect_playable

ATTRIBUTES = 'players="3" bots="easy,easy" seed="7" speed="instant"'
ELEMENT = f"<twelve-chips {ATTRIBUTES}></twelve-chips>"
POSTER = "twelve-chips button"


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
