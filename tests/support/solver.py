"""Plays a puzzle on a `FakePage`, with the brute force's answers."""

import brute_force
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.ui.actions import Chip


def right_moves(page):
    return brute_force.winning_moves(page.controller.view)


def wrong_moves(page):
    return sorted(set(page.controller.view.legal_moves()) - set(right_moves(page)))


def solve(page):
    while page.phase in ("play", "take"):
        page.act(Chip(right_moves(page)[-1]))
    assert page.phase == "solved"
    return page


def fail(page):
    assert page.act(Chip(wrong_moves(page)[0])).phase == "failed"
    return page


def store_of(page):
    return PuzzleStore(page.session.context.store)


def log_of(page):
    return store_of(page).log
