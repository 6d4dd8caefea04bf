"""Any position that play can reach is given a history, and no other."""

import random
from copy import copy
from itertools import combinations

import pytest

from twelve_chips import Match, Round, Rules
from twelve_chips.engine.chance import Chance
from twelve_chips.features.authoring.deal.history_search import fill_hands, find_history
from twelve_chips.features.authoring.drafts.layout import Layout
from twelve_chips.i18n import Phrase, Words
from twelve_chips.work import finish

NAMES = ["Ann", "Bo", "Cy", "Di"]


def layout_of(round_):
    views = [round_.view(seat) for seat in range(round_.rules.players)]
    banks, centre = tuple(tuple(sorted(bank)) for bank in views[0].banks), views[0].centre
    lying = tuple(sorted(centre)) if round_.phase == "take" else centre
    return Layout(tuple(view.hand for view in views), round_.to_move, banks, lying)


def reached(layout):
    """The position that the history found leads to, by the engine; or the rule."""
    found = finish(find_history(layout, NAMES[: len(layout.hands)]))
    if isinstance(found, Phrase):
        return found
    round_ = Round.from_deal(Rules(len(layout.hands)), *found.deal)
    for chip in found.moves:
        round_.apply(chip)
    return layout_of(round_)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_positions_from_play_are_reached(players):
    chance = random.Random(players)
    for seed in range(40):
        round_, layouts = Match(Rules(players), seed).round, []
        while legal := round_.legal_moves():
            round_.apply(chance.choice(legal))
            layouts.append(layout_of(round_))
        for layout in (*chance.sample(layouts, 2), layouts[-1]):
            assert reached(layout) == layout


def test_with_two_players_exactly_the_positions_of_three_tricks_are_reached():
    reds, blues, real = {4, 5, 6, 7}, {1, 2, 10, 11}, set()
    hands = [{*red, *blue} for red in combinations(reds, 2) for blue in combinations(blues, 2)]
    left = [
        Round.from_deal(Rules(2), [hand, reds.union(blues) - hand], seat)
        for hand in hands
        for seat in (0, 1)
    ]
    while left:
        layout = layout_of(round_ := left.pop())
        if layout not in real and sum(map(len, layout.banks)) <= 3:
            real.add(layout)
            for chip in round_.legal_moves():
                left.append(after := copy(round_))
                after.apply(chip)
    chance, refused = random.Random(2), 0
    for _ in range(600):
        chips, banked = chance.sample([*reds, *blues], 8), chance.randrange(4)
        one = 4 - chance.randrange(banked + 1)
        two = 8 - (banked - (4 - one))
        parts = [tuple(sorted(chips[a:b])) for a, b in ((0, one), (one, 4), (4, two), (two, 8))]
        layout = Layout((parts[0], parts[2]), chance.randrange(2), (parts[1], parts[3]))
        assert (reached(layout) == layout) == (layout in real)
        refused += layout not in real
    assert 100 < refused < 550


NO_BANKS = ((), (), ())
DEAL = ((1, 4, 5, 12), (2, 6, 7, 11), (3, 8, 9, 10))


@pytest.mark.parametrize(
    ("layout", "rule"),
    [
        (Layout(((1, 4), *DEAL[1:]), 0, NO_BANKS, (5, 12)), "Ann has too few"),
        (Layout(((1, 4, 5), *DEAL[1:]), 0, NO_BANKS), "centre: 0. Players with three: 1"),
        (Layout(((4, 5, 6, 7), (1, 2, 3, 8)), 0, ((), ())), "4 are in play. Red chips here: 5"),
        (
            Layout(((1, 4, 4), (2, 5, 6, 12), (3, 7, 8), (3, 9, 9, 11)), 0, ((),) * 4, (10, 10)),
            "next to",
        ),
        (Layout(((1, 4, 5), *DEAL[1:]), 2, NO_BANKS, (12,)), "Bo plays now, or Ann takes"),
        (Layout(((), (2, 6, 7), (3, 8, 9, 10)), 1, (DEAL[0], (11,), ())), "Ann has banked four"),
        (Layout(((1, 4, 12), *DEAL[1:]), 1, ((5,), (), ())), "Bo, whose bank is empty"),
        (Layout(((1, 4, 5, 6), (2, 7, 11, 12), DEAL[2]), 0, NO_BANKS), "Nobody has banked"),
        (Layout(((1, 2, 3), (4, 5, 6, 7), (8, 9, 10, 11)), 0, ((12,), (), ())), "red ones must"),
        (
            Layout(
                ((1, 4), (2, 7, 9), (3, 8, 11), (3, 9, 12)), 3, ((6,), (), (), ()), (4, 5, 10, 10)
            ),
            "played first wins",
        ),
    ],
)
def test_an_impossible_position_names_its_rule(layout, rule):
    assert rule in Words("en").of(reached(layout))
    assert Words("ru").of(reached(layout))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_hands_that_a_photo_hides_are_filled_so_that_the_position_is_possible(players):
    for seed in range(6):
        round_ = Match(Rules(players), seed).round
        for _ in range(players * 4 + seed):
            round_.apply(round_.legal_moves()[0])
        whole = layout_of(round_)
        seen = whole._replace(
            hands=tuple(h if at == whole.to_move else () for at, h in enumerate(whole.hands))
        )
        filled = finish(fill_hands(seen, round_.rules, Chance(seed), NAMES[:players]))
        assert reached(filled) == filled
        assert (filled[1:], filled.hands[whole.to_move]) == (seen[1:], seen.hands[whole.to_move])
