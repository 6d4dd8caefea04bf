"""A walk through the puzzles' screens, for the layout and axe checks."""

from fake_page import FakePage
from player import phase_of, press
from solver import right_moves, wrong_moves
from twelve_chips.ui.actions import Chip

CROWDED = 211
"""Four players, hidden chips, and a long reason."""


def choose(page, chip):
    page.locator(f'button[data-chip="{chip}"]').first.click()
    return phase_of(page)


def wrong_move(number):
    return wrong_moves(FakePage(f"puzzle={number}").settle())[0]


def solve(page, number):
    solve_beside(page, FakePage(f"puzzle={number}").settle())


def solve_beside(page, twin):
    """A twin on the pretend platform meets the same replies, and knows the position."""
    while twin.phase != "solved":
        assert phase_of(page) == twin.phase
        chip = right_moves(twin)[0]
        twin.act(Chip(chip))
        choose(page, chip)
    assert phase_of(page) == "solved"


def puzzle_tour(page):
    """From a first visit at instant speed. Yields the name of each screen while it is up."""
    address = page.url
    phase_of(page)
    press(page, "open", "puzzles")
    yield "puzzles"
    page.goto(f"{address}&puzzle=999999")
    assert phase_of(page) == "setup"
    yield "no-puzzle"
    page.goto(f"{address}&puzzle={CROWDED}")
    phase_of(page)
    yield "puzzle"
    assert choose(page, wrong_move(CROWDED)) == "failed"
    yield "failed"
    press(page, "ask-hint")
    page.wait_for_selector(".odds")
    yield "answer"
    solve(page, CROWDED)
    yield "solved"
