"""Plays the journey's tables on a `FakePage`."""

from fake_page import FakePage
from twelve_chips.features.journey.store import JourneyStore
from twelve_chips.features.journey.tips import advice_of
from twelve_chips.lab.journey_players import follower
from twelve_chips.ui.actions import Chip, Close


def at_map(page=None):
    page = (page or FakePage()).open("journey")
    return page.act(Close()) if page.session.dialog else page


def at_table(name, page=None):
    return at_map(page).press("open-stop", name).press("continue")


def advice_on(page):
    return advice_of(page.top.table.told, page.controller.view)


def play(page, choose):
    """To the try's result. A chip that is corrected is tapped again."""
    while page.phase != "match-over":
        if page.phase in ("play", "take"):
            chip, position = choose(page.controller.view), page.controller.position
            if page.act(Chip(chip)).controller.position == position:
                page.act(Chip(chip))
        else:
            page.press("continue")
    return page


def win(page):
    table = page.top.table
    for seed in range(30):
        if play(page, follower(table.all_tips, seed)).top.result.earned[0]:
            return page
        page.press("continue")
    raise AssertionError(f"the tips never won at {table.name}")


def lose(page):
    for seed in range(30):
        if not play(page, follower((), seed)).top.result.earned[0]:
            return page
        page.press("same-deal")
    raise AssertionError("moving at random never lost")


def store_of(page):
    return JourneyStore(page.session.context)
