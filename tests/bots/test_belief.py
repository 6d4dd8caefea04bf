"""The bots' own picture of a round, held to the engine."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from twelve_chips import IllegalMove, Match, Round, Rules
from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.situation import opening_situation, situation_of
from twelve_chips.engine.chance import Chance


def random_round(players, seed):
    """Yields the round before each move, and at its end."""
    round_, chance = Match(Rules(players), seed).round, Chance("test", seed)
    while moves := round_.legal_moves():
        yield round_
        round_.apply(moves[chance.below(len(moves))])
    yield round_


def belief_of(view):
    return Belief(view.rules, situation_of(view), view.seat, bag_of(view.dealt))


def chances_of(weighted):
    total, chances = sum(weight for _, weight in weighted), Counter()
    for item, weight in weighted:
        chances[item] += Fraction(weight, total)
    return chances


def dealings(box, seats):
    """Every way to deal the physical chips, so twins count twice."""
    if not seats:
        yield ()
        return
    for pair in combinations(range(len(box)), 2):
        rest = [chip for place, chip in enumerate(box) if place not in pair]
        for others in dealings(rest, seats - 1):
            yield (tuple(box[place] for place in pair), *others)


def gives_view(hands, view):
    round_ = Round.from_deal(view.rules, hands, view.first_leader)
    try:
        for step in view.steps:
            round_.apply(step.chip)
    except IllegalMove:
        return False
    return round_.view(view.seat) == view


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_situation_follows_the_engine(players):
    for seed in range(40):
        for round_ in random_round(players, seed):
            views = [round_.view(seat) for seat in range(players)]
            world = tuple(bag_of(view.dealt) for view in views)
            situation = situation_of(views[0])
            assert situation.is_over == (round_.phase == "over")
            assert situation.to_move == round_.to_move
            if situation.is_over:
                assert list(situation.sums(world)) == round_.result().sums
            else:
                assert list(situation.moves(world[situation.to_move])) == round_.legal_moves()


@pytest.mark.parametrize(("players", "every"), [(2, 1), (3, 3), (4, 11)])
def test_the_belief_is_exactly_the_deals_that_give_the_view(players, every):
    rules = Rules(players)
    for seed in range(2):
        views = [round_.view(1) for round_ in random_round(players, seed)]
        reds, blues = (
            [way for way in dealings(box, players) if way[1] == own]
            for box in (rules.reds, rules.blues)
            for own in [tuple(chip for chip in views[0].dealt if chip in box)]
        )
        deals = Counter(
            tuple(bag_of(red + blue) for red, blue in zip(red_way, blue_way, strict=True))
            for red_way in reds
            for blue_way in blues
        )
        for view in views[::every]:
            deals = {
                world: ways
                for world, ways in deals.items()
                if gives_view(map(chips_in, world), view)
            }
            assert chances_of(belief_of(view).worlds()) == chances_of(deals.items())


def test_draws_follow_the_weights_of_twin_chips():
    situation = opening_situation(4, 0)
    belief, chance = Belief(Rules(4), situation, 0, bag_of((1, 2, 5, 6))), Chance("test")
    both_fours = sum(chips_in(belief.draw(chance)[1]).count(4) == 2 for _ in range(3000))
    assert both_fours / 3000 == pytest.approx(1 / 15, abs=0.015)
