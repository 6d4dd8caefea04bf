"""The journey in a browser: playing by the tips, and a walk through its screens."""

from player import CHIP, CONTINUE, phase_of, press, rush_until, stored
from twelve_chips.features.journey.lessons import LESSONS
from twelve_chips.features.journey.stops import STOPS
from twelve_chips.features.journey.tips import advice_of
from twelve_chips.lab.journey_players import follower
from twelve_chips.storage.save_format import read_save


def view_at(page, name):
    return read_save(stored(page, f"journey:{name}")[f"journey:{name}"]).match.view(0)


def tap(page, chip):
    page.locator(f'button[data-chip="{chip}"]').first.click()


def play_by(page, name, choose):
    """To the try's result. A chip that is corrected is tapped again."""
    while (phase := phase_of(page)) != "match-over":
        if phase == "round-over":
            page.click(CONTINUE)
            continue
        tap(page, chip := choose(view_at(page, name)))
        if page.locator(".correction").count():
            tap(page, chip)
    return bool(page.locator(".try-result .star-row").count())


def win(page, name):
    table = STOPS[name]
    for seed in range(10):
        if play_by(page, name, follower(table.all_tips, seed)):
            return
        page.click(CONTINUE)
    raise AssertionError(f"the tips never won at {name}")


def _until_advice(page, name):
    while phase_of(page) and not (advice := advice_of(STOPS[name].told, view_at(page, name))):
        page.locator(CHIP).first.click()
    return advice


def journey_tour(page):
    """From a first visit at instant speed. Yields the name of each screen while it is up."""
    phase_of(page)
    press(page, "open", "journey")
    yield "first-card"
    press(page, "continue")
    phase_of(page)
    yield "first-table"
    rush_until(page, "match-over")
    yield "stars"
    press(page, "open", "prizes")
    yield "prizes"
    press(page, "close")
    press(page, "close")
    yield "map"
    press(page, "open-stop", "swap")
    press(page, "continue")
    advice = _until_advice(page, "swap")
    tap(page, min({*view_at(page, "swap").legal_moves()} - {*advice.chips}))
    yield "correction"
    for seed in range(20):
        if not play_by(page, "swap", follower((), seed)):
            break
        press(page, "same-deal")
    yield "loss"
    press(page, "close")
    press(page, "open-stop", "four")
    yield "crowded-card"
    press(page, "continue")
    phase_of(page)
    yield "crowded-table"
    press(page, "close")
    for lesson in LESSONS:
        press(page, "open-stop", lesson.name)
        if lesson.name == "big-chip":  # It has the most words.
            yield "lesson-card"
        press(page, "continue")
        page.wait_for_selector(CHIP)
        yield f"example-{lesson.name}"
        press(page, "close")
        press(page, "close")
