import copy
import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twelve_chips import IllegalMove, Match, Round, Rules
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import seeded_deal
from twelve_chips.engine.rules import is_red
from twelve_chips.engine.scoring import scores_of, winners_of
from twelve_chips.engine.tricks import choices, last_open_choice

VECTORS = (Path(__file__).parents[1] / "data/rounds.jsonl").read_text().splitlines()
HANDS = [[1, 4, 5, 11], [2, 6, 7, 12], [3, 8, 9, 10]]
quick = settings(max_examples=120, derandomize=True, deadline=None, database=None)
any_rules = st.builds(Rules, st.integers(2, 4), st.sampled_from(["bust", "halve"]))
seeds = st.integers(0, 10**9)


def random_move(round_, chance):
    return chance.shuffled(round_.legal_moves())[0]


def test_every_test_vector():
    assert len(VECTORS) == 120
    for vector in map(json.loads, VECTORS):
        rules = Rules(vector["players"], vector["scoring"])
        round_ = Round.from_deal(rules, vector["hands"], vector["leader"])
        for step in vector["steps"]:
            assert (round_.to_move, round_.phase) == (step["seat"], step["phase"])
            assert round_.legal_moves() == round_.view(step["seat"]).legal_moves() == step["legal"]
            round_.apply(step["chip"])
        assert (round_.phase, round_.legal_moves()) == ("over", [])
        assert round_.result().sums == vector["sums"]
        assert round_.result().winners == vector["winners"]


@pytest.mark.parametrize(
    ("players", "scoring"), [(1, "bust"), (5, "bust"), (3.0, "bust"), ("3", "bust"), (3, "half")]
)
def test_impossible_rules(players, scoring):
    with pytest.raises(ValueError, match=r"players|scoring"):
        Rules(players, scoring)


@pytest.mark.parametrize(
    ("hands", "leader", "rule"),
    [
        (HANDS[:2], 0, "need 3 hands"),
        ([[1, 2, 3, 4], *HANDS[1:]], 0, "two red and two blue"),
        ([[1, 4, 5, 13], *HANDS[1:]], 0, "numbered 1 to 12"),
        ([[True, 4, 5, 11], *HANDS[1:]], 0, "numbered 1 to 12"),
        ([[1, 4, 6, 11], *HANDS[1:]], 0, "chip 6 is dealt 2 times"),
        ([1, 2, 3], 0, "list of hands"),
        (HANDS, 3, "leader"),
        (HANDS, -1, "leader"),
    ],
)
def test_impossible_deal_names_the_rule(hands, leader, rule):
    with pytest.raises(ValueError, match=rule):
        Round.from_deal(Rules(), hands, leader)


@pytest.mark.parametrize(
    ("moves", "chip", "rule"),
    [
        ([], 12, "from the hand"),
        ([], True, "number on a chip"),
        ([], "4", "number on a chip"),
        ([11, 6, 3], 11, "red chip must be taken"),
        ([11, 6, 3], 7, "from the centre"),
    ],
)
def test_illegal_move_names_the_rule_and_changes_nothing(moves, chip, rule):
    round_ = Round.from_deal(Rules(), HANDS, 0)
    for move in moves:
        round_.apply(move)
    before = [round_.view(seat) for seat in range(3)]
    with pytest.raises(IllegalMove, match=rule):
        round_.apply(chip)
    assert [round_.view(seat) for seat in range(3)] == before


def test_no_result_or_next_round_before_the_end():
    match = Match(Rules(), seed=1)
    with pytest.raises(ValueError, match="only when the round is over"):
        match.round.result()
    with pytest.raises(IllegalMove, match="only when this one is over"):
        match.next_round()


def test_a_copy_goes_on_by_itself():
    round_ = Round.from_deal(Rules(), HANDS, 0)
    before, twin = round_.view(0), copy.copy(round_)
    for chip in (11, 6, 3, 6):
        twin.apply(chip)
    assert round_.view(0) == before != twin.view(0)


def test_scoring():
    assert winners_of("bust", [21, 22, 35]) == [0]
    assert winners_of("bust", [22, 30, 26]) == [1]
    assert winners_of("halve", [21, 42, 15]) == [0, 1]
    assert scores_of("halve", [43, 21, 14]) == [21.5, 21, 14]


@quick
@given(any_rules, seeds)
def test_chips_are_conserved_and_rounds_end(rules, seed):
    deal, chance = seeded_deal(rules, seed, 0), Chance(seed)
    round_ = Round.from_deal(rules, *deal)
    dealt = Counter(chip for hand in deal.hands for chip in hand)
    for _ in range((3 * rules.players + 1) * 2 * rules.players):
        if round_.phase == "over":
            break
        round_.apply(random_move(round_, chance))
        views = [round_.view(seat) for seat in range(rules.players)]
        owned = [view.hand + view.banks[view.seat] for view in views]
        assert Counter(sum(owned, views[0].centre)) == dealt
        if not views[0].centre:
            assert {len(chips) for chips in owned} == {4}
    assert round_.phase == "over"


@quick
@given(any_rules, seeds, st.integers(0, 30))
def test_deals_a_seat_cannot_tell_apart_give_equal_views(rules, seed, length):
    deal, chance = seeded_deal(rules, seed, 0), Chance(seed)
    round_ = Round.from_deal(rules, *deal)
    for _ in range(length):
        if round_.phase != "over":
            round_.apply(random_move(round_, chance))
    view = round_.view(0)
    # Deal again, within each colour, all that the others have not shown.
    unseen = Counter(rules.reds + rules.blues) - Counter(deal.hands[0])
    shown = []
    for seat in range(1, rules.players):
        played = Counter(s.chip for s in view.steps if (s.seat, s.phase) == (seat, "play"))
        shown.append(list((played & Counter(deal.hands[seat])).elements()))
        unseen -= Counter(shown[-1])
    for chip in chance.shuffled(unseen.elements()):
        room = [hand for hand in shown if sum(is_red(c) == is_red(chip) for c in hand) < 2]
        if room:
            room[0].append(chip)
    twin = Round.from_deal(rules, [deal.hands[0], *shown], deal.leader)
    for step in view.steps:
        twin.apply(step.chip)
    assert twin.view(0) == view
    assert hash(twin.view(0)) == hash(view)


@quick
@given(any_rules, seeds)
def test_match_gives_tokens_rotates_the_leader_and_ends(rules, seed):
    match, chance = Match(rules, seed=seed), Chance(seed)
    tokens, leader = [0] * rules.players, match.round.to_move
    while True:
        assert (match.round.to_move, match.winners) == (leader, [])
        while match.round.phase != "over":
            match.apply(random_move(match.round, chance))
        for seat in match.round.result().winners:
            tokens[seat] += 1
        assert match.tokens == list(match.view(0).tokens) == tokens
        if 3 in tokens:
            break
        match.next_round()
        leader = (leader + 1) % rules.players
    assert match.winners == [seat for seat, count in enumerate(tokens) if count == 3]
    for too_late in (match.next_round, lambda: match.apply(1)):
        with pytest.raises(IllegalMove, match="match is over"):
            too_late()


def test_a_seed_gives_the_same_deals_for_ever():
    assert seeded_deal(Rules(2), 7, 0) == (((5, 6, 11, 12), (1, 3, 7, 8)), 1)
    assert seeded_deal(Rules(3), 7, 0) == (((5, 6, 11, 12), (1, 3, 7, 8), (2, 4, 9, 10)), 2)
    assert seeded_deal(Rules(3), 7, 1) == (((1, 7, 8, 12), (2, 4, 9, 10), (3, 5, 6, 11)), 0)
    assert seeded_deal(Rules(4), 7, 0) == (
        ((6, 8, 10, 11), (2, 4, 5, 10), (1, 4, 9, 12), (3, 3, 7, 9)),
        1,
    )


def test_a_copied_match_goes_on_by_itself():
    match = Match(Rules(3), seed=7)
    twin, before = copy.copy(match), match.view(0)
    while not twin.winners:
        if twin.round.phase == "over":
            twin.next_round()
        twin.apply(twin.round.legal_moves()[0])
    assert (match.view(0), match.tokens, match.round_number) == (before, [0, 0, 0], 1)


def test_a_match_asks_for_rules():
    with pytest.raises(ValueError, match=r"Rules\(players=3\)"):
        Match(3)


def test_a_phase_equals_and_prints_as_its_string():
    match = Match(Rules(3), seed=7)
    match.apply(match.round.legal_moves()[0])
    phase = match.round.phase
    assert (phase, f"{phase}", repr(phase), json.dumps(phase)) == (
        "play",
        "play",
        "'play'",
        '"play"',
    )
    assert {"play": 1}[phase]
    assert "phase='play'" in repr(match.view(0).steps)


def test_a_match_deals_each_round_from_its_seed():
    match = Match(Rules(3), seed=7)
    for index in range(2):
        assert match.record.rounds[-1].deal == seeded_deal(Rules(3), 7, index)
        while match.round.phase != "over":
            match.apply(match.round.legal_moves()[0])
        match.next_round()
    assert Match(Rules(3)).seed != Match(Rules(3)).seed
    with pytest.raises(ValueError, match="a seed is a whole number, not '7'"):
        Match(Rules(3), seed="7")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(6))
def test_a_seats_choices_are_read_back_from_its_view(players, seed):
    round_, chance, own, open_choice = Match(Rules(players), seed).round, Chance(seed), [], -1
    while round_.phase != "over":
        view = round_.view(0)
        assert (choices(view), last_open_choice(view)) == (own, open_choice)
        if len(view.legal_moves()) > 1:
            own.append(len(view.steps))
        if (
            view.legal_moves()
            and len(view.hand if view.phase == "play" else view.legal_moves()) > 1
        ):
            open_choice = len(view.steps)
        round_.apply(chance.shuffled(round_.legal_moves())[0])
