"""Plays as a person does, through the page hooks alone. A frame serves as well as a page."""

import json

CONTINUE = '[data-action="continue"]'
CHIP = "button[data-chip]"
SHORT_MATCH = "?players=2&bots=easy&seed=7&speed=instant"
"""For tests that need a finished match, but are not about its play."""
_READY = '#game:not([data-phase="loading"], [data-phase="wait"])'
_RUSH = """async ([phases, selector]) => {
    for (let turn = 0; !phases.includes(game.dataset.phase); ) {
        if (game.dataset.phase === "error" || turn > 1000) throw Error(game.innerText);
        const choices = document.querySelectorAll(selector);
        if (choices.length) choices[turn++ % choices.length].click();
        await new Promise(resolve => setTimeout(resolve));
    }
}"""


def phase_of(page):
    """Waits until the page asks for something."""
    while True:
        phase = page.wait_for_selector(_READY, timeout=60_000).get_attribute("data-phase")
        if phase != "wait":
            return phase


def press(page, action, value=None):
    """Clicks a button of the top screen, and waits for any feature that this fetches."""
    selector = f'[data-action="{action}"]' + ("" if value is None else f'[data-value="{value}"]')
    page.locator(f"{selector}:not([inert] *)").first.click()
    page.locator("#game[data-fetching]").wait_for(state="detached")


def step(page, turn=0):
    phase = phase_of(page)
    assert phase != "error", page.locator("#game").inner_text()
    if phase in ("play", "take"):
        chips = page.locator(CHIP)
        chips.nth(turn % chips.count()).click()
    else:
        page.locator(CONTINUE).click()


def play_until(page, *phases, watch=lambda phase: None):
    for turn in range(1000):
        phase = phase_of(page)
        watch(phase)
        if phase in phases:
            return phase
        step(page, turn)
    raise AssertionError(f"the match never came to {phases}")


def play_match(page, watch=lambda phase: None):
    play_until(page, "match-over", watch=watch)


def rush_until(page, *phases):
    """As `play_until`, many times faster, for tests that look at where it leads."""
    page.evaluate(_RUSH, [phases, f"{CHIP}, {CONTINUE}"])


def stored(page, prefix=""):
    """Our storage, by key without the project's prefix."""
    items = json.loads(page.evaluate("JSON.stringify(localStorage)"))
    ours = {key.removeprefix("twelve-chips:"): text for key, text in items.items()}
    return {key: text for key, text in ours.items() if key.startswith(prefix)}


def saved_match(page):
    (text,) = stored(page, "match:").values()
    return json.loads(text)


def all_moves(page):
    return [chip for moves in saved_moves(page) for chip in moves]


def saved_moves(page):
    return [each["moves"] for each in saved_match(page)["rounds"]]
