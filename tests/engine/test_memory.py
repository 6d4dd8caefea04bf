from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from twelve_chips import Round, Rules
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import seeded_deal
from twelve_chips.engine.memory import fitting_deal, recall

HANDS = [[1, 4, 5, 12], [2, 6, 7, 11], [3, 8, 9, 10]]


quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


rounds = given(st.integers(2, 4), st.integers(0, 10**9))


def positions(players, seed):
    round_, chance = Round(Rules(players), seeded_deal(Rules(players), seed, 0)), Chance(seed)
    while round_.phase != "over":
        yield round_
        round_.apply(chance.shuffled(round_.legal_moves())[0])


def after(*moves):
    round_ = Round.from_deal(Rules(), HANDS, 0)
    for chip in moves:
        round_.apply(chip)
    return round_


@quick
@rounds
def test_memory_is_never_wrong_and_a_fitting_deal_fits(players, seed):
    for round_ in positions(players, seed):
        view = round_.view(0)
        for seat, known in enumerate(recall(view).known):
            assert not Counter(known) - Counter(round_.view(seat).hand)
        twin = Round.from_deal(view.rules, *fitting_deal(view))
        for step in view.steps:
            twin.apply(step.chip)
        assert twin.view(0) == view


def test_memory_follows_takes_and_works_out_the_rest():
    assert recall(after(12, 6, 8, 6, 8, 12).view(0)) == (
        [[1, 4, 5], [8], [12]],
        [2, 3, 7, 9, 10, 11],
    )
    # Seat 1 has now shown both its reds, so the last red is with seat 2.
    assert recall(after(12, 6, 8, 6, 8, 12, 1, 7).view(0)).known[2] == [9, 12]
