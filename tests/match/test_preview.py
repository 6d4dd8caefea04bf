"""What a move is said to do happens, however the rest of the trick is played."""

import copy
import random
from collections import Counter

import pytest

from fake_page import FakePage
from twelve_chips import Match, Rules
from twelve_chips.engine.rules import is_red
from twelve_chips.match.preview import preview


def after(state, chip):
    state = copy.deepcopy(state)
    state.apply(chip)
    return state


def all_played(state):
    if state.phase != "play":
        return [state]
    return [end for chip in state.legal_moves() for end in all_played(after(state, chip))]


def trick_over(state):
    while state.phase == "take":
        state = after(state, state.legal_moves()[0])
    return state


def check(state, chip):
    seat, said = state.to_move, preview(state.view(state.to_move), chip)
    outcome, moved = said.args.get("outcome", said), after(state, chip)
    ends = all_played(moved) if state.phase == "play" else [moved]
    wins = {end.to_move == seat for end in ends}
    assert {
        "preview.wins": wins == {True},
        "preview.wins-red": wins == {True}
        and all(is_red(each) for end in ends for each in end.legal_moves()),
        "preview.loses": wins == {False},
        "preview.may-win": chip > max(state.view(seat).centre, default=0),
        "preview.sum": outcome.args.get("total") == moved.view(seat).total <= 21,
        "preview.over": outcome.args.get("total") == moved.view(seat).total > 21,
    }[outcome.key]
    if said.key == "preview.keeps":
        assert said.args["total"] == moved.view(seat).total
    elif said.key == "preview.ends" or state.phase == "take":
        assert {trick_over(end).phase == "over" for end in ends} == {said.key == "preview.ends"}
    return {said.key, outcome.key}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_preview_is_true(players):
    chance, seen = random.Random(players), Counter()
    for seed in range(6):
        state = Match(Rules(players), seed=seed).round
        while state.phase != "over":
            for chip in state.legal_moves():
                seen.update(check(state, chip))
            state = after(state, chance.choice(state.legal_moves()))
    assert len(seen) == 8


def test_previews_are_a_setting_and_no_help_that_marks_a_match():
    page = FakePage("players=3&seed=6&speed=instant")
    assert "preview-" not in page.html
    page.set("preview", "on")
    for chip in page.scene.view.legal_moves():
        assert f'aria-describedby="preview-{chip}"' in page.html
        assert f'id="preview-{chip}"' in page.html
    assert not page.play_until("match-over").match.setup.assisted
