import gzip
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from twelve_chips import Match, Round, Rules
from twelve_chips.bots import LEVELS, data, make_bot
from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.evaluator import Evaluator
from twelve_chips.bots.levels import LEVELS_WITH_DATA
from twelve_chips.bots.situation import situation_of
from twelve_chips.engine.chance import Chance
from twelve_chips.work import finish

EVERY_RULES = [Rules(players, scoring) for players in (2, 3, 4) for scoring in ("bust", "halve")]
MODEL = Path(data.__file__).with_name("model")


def choices(rules, seed):
    """The views in which a seat has a choice, in a round played at random."""
    round_, chance = Match(rules, seed).round, Chance("test", seed)
    while moves := round_.legal_moves():
        if len(moves) > 1:
            yield round_.view(round_.to_move)
        round_.apply(moves[chance.below(len(moves))])


def rounds_behind(view):
    """Every round that gives this view."""
    belief = Belief(view.rules, situation_of(view), view.seat, bag_of(view.dealt))
    for world, _ in belief.worlds():
        round_ = Round.from_deal(view.rules, map(chips_in, world), view.first_leader)
        for step in view.steps:
            round_.apply(step.chip)
        yield round_


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_a_match_against_random_play_is_legal_and_resumes_with_a_new_bot(rules, level):
    match, bot, others = Match(rules, seed=3), make_bot(level, 1), make_bot("random", 2)
    while not match.winners:
        if match.round.phase == "over":
            match.next_round()
        view = match.view(match.round.to_move)
        move = (others if view.seat else bot).choose(view)
        if view.seat == 0 and not any(match.tokens):
            assert finish(make_bot(level, 1).think(view)) == move
        match.apply(move)


@pytest.mark.parametrize("level", LEVELS)
def test_deals_that_look_alike_get_the_same_move(level):
    compared = 0
    for view in list(choices(Rules(3), seed=5))[:6]:
        rounds = list(rounds_behind(view))[:6]
        compared += len(rounds) - 1
        assert len({make_bot(level, 1).choose(each.view(view.seat)) for each in rounds}) == 1
    assert compared > 15


def test_what_a_bot_is_given_does_not_tell_one_seed_from_another():
    given = {}
    for seed in range(3000):
        match = Match(Rules(3), seed)
        given.setdefault(pickle.dumps(match.view(0)), []).append(match)
    # All that a first view holds is one of 225 hands and 3 leaders, whatever the seed.
    assert len(given) <= 225 * 3
    alike = max(given.values(), key=len)
    assert len({match.view(1).dealt for match in alike}) > 5


def test_the_seed_changes_the_play_and_no_seed_draws_one():
    views = list(choices(Rules(4), seed=1)) + list(choices(Rules(4), seed=2))
    bots = [make_bot("random", seed) for seed in (0, 1, None, None)]
    assert len({tuple(map(bot.choose, views)) for bot in bots}) == 4


def last_takes(rules, wanted):
    """Views of a take that settles the round, with its winners after each move."""
    for seed in range(10_000):
        view = list(choices(rules, seed))[-1]
        if view.phase != "take":
            continue
        ends = {}
        for move in view.legal_moves():
            for round_ in rounds_behind(view):
                round_.apply(move)
                while round_.phase == "take":
                    round_.apply(round_.legal_moves()[0])
                winners = round_.result().winners if round_.phase == "over" else ()
                ends.setdefault(move, set()).add(tuple(winners))
        settled = all(len(end) == 1 and () not in end for end in ends.values())
        if settled and len(view.centre) == 2:
            ends = {move: end.pop() for move, end in ends.items()}
            if wanted(view, *ends.values()):
                yield view, ends


@pytest.mark.parametrize("rules", EVERY_RULES[2:], ids=str)
def test_master_does_not_hand_a_rival_the_third_token(rules):
    def picks_the_winner(view, one, other):
        return len(one) == len(other) == 1 and len({view.seat, *one, *other}) == 3

    found = last_takes(rules, picks_the_winner)
    for _ in range(12):
        view, ends = next(found)
        for losing_move, (rival,) in ends.items():
            tokens = tuple(2 * (seat == rival) for seat in range(rules.players))
            assert make_bot("master", 1).choose(view._replace(tokens=tokens)) != losing_move


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
@pytest.mark.parametrize("level", ["medium", "master"])
def test_a_sure_win_is_taken(rules, level):
    found = last_takes(rules, lambda view, *ends: (view.seat,) in ends and len(set(ends)) == 2)
    for seed in range(12):
        view, ends = next(found)
        assert ends[make_bot(level, seed).choose(view)] == (view.seat,)


@pytest.mark.parametrize("players", [3, 4])
def test_master_thinks_in_short_slices(players, monkeypatch):
    evaluate, slices = Evaluator.evaluate, [0]

    def counted(*arguments):
        slices[-1] += 1
        return evaluate(*arguments)

    monkeypatch.setattr(Evaluator, "evaluate", counted)
    for view in choices(Rules(players), seed=4):
        slices.append(0)
        for _ in make_bot("master", 1).think(view):
            slices.append(0)
    assert sum(slices) > 200
    assert max(slices) <= 25


@pytest.mark.parametrize("level", ["expert", "Master", "", None, ["easy"]])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="random, easy, medium, hard, master, not"):
        make_bot(level)


@pytest.mark.parametrize("seed", ["1", 1.5, True])
def test_a_seed_must_be_a_whole_number(seed):
    with pytest.raises(ValueError, match="a seed is a whole number"):
        make_bot("easy", seed)


@pytest.mark.parametrize("level", LEVELS)
def test_a_view_with_no_move_is_refused(level):
    bot = make_bot(level, 1)
    round_ = Round.from_deal(Rules(2), [[1, 4, 5, 12], [2, 6, 7, 11]], leader=0)
    with pytest.raises(ValueError, match="view of seat 1, and it is the turn of seat 0"):
        bot.think(round_.view(1))
    with pytest.raises(ValueError, match=r"expected one seat's view.*not Round"):
        bot.choose(round_)
    while round_.phase != "over":
        round_.apply(round_.legal_moves()[0])
    with pytest.raises(ValueError, match="the round is over"):
        bot.choose(round_.view(round_.to_move))


def test_the_data_fits_its_budget():
    files = [MODEL / data.file_for(Rules(players)) for players in (2, 3, 4)]
    assert sorted(MODEL.iterdir()) == files
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 400_000


def test_without_its_file_a_top_level_says_so_until_the_data_is_installed(monkeypatch, tmp_path):
    rules = Rules(3)
    view = next(choices(rules, seed=1))
    expected = make_bot("master", 1).choose(view)
    monkeypatch.setattr(data, "_installed", {})
    monkeypatch.setattr(data, "__file__", str(tmp_path / "data.py"))
    for level in LEVELS:
        if level in LEVELS_WITH_DATA:
            with pytest.raises(ValueError, match=r"players3\.bin is missing"):
                make_bot(level, 1).choose(view)
        else:
            assert make_bot(level, 1).choose(view) in view.legal_moves()

    blob = (MODEL / "players3.bin").read_bytes()
    flipped = blob[:999] + bytes([blob[999] ^ 1]) + blob[1000:]
    for bad in (b"", b"<html>", blob[:-1], flipped, (MODEL / "players2.bin").read_bytes()):
        with pytest.raises(ValueError, match="damaged"):
            data.install(rules, bad)
        assert not data.is_installed(rules)
    data.install(rules, blob)
    assert make_bot("master", 1).choose(view) == expected


def test_importing_the_bots_loads_no_search_and_no_library():
    code = "import sys, twelve_chips.bots; print(*sys.modules)"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=MODEL.parents[2], text=True)
    assert "twelve_chips.bots.bot" in found.split()
    assert not {"numpy", "twelve_chips.bots.search", "twelve_chips.bots.situation"} & set(
        found.split()
    )
