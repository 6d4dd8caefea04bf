from statistics import fmean

import pytest

from twelve_chips import Match, Round, Rules
from twelve_chips.bots import make_bot
from twelve_chips.coach.chances import ASSUMED_LEVEL, chances
from twelve_chips.work import finish


def played(rules, seed, level):
    """Each view with the move made in it, and the round's winners."""
    round_, bot, made = Match(rules, seed).round, make_bot(level, seed), []
    while round_.phase != "over":
        view = round_.view(round_.to_move)
        made.append((view, bot.choose(view)))
        round_.apply(made[-1][1])
    return made, round_.result().winners


@pytest.mark.parametrize("rules", [Rules(2, "halve"), Rules(3), Rules(4, "halve")], ids=str)
def test_every_legal_move_gets_a_chance_even_after_senseless_play(rules):
    made, _ = played(rules, 1, "random")
    for view, _ in made[::5]:
        found = finish(chances(view))
        assert list(found) == view.legal_moves()
        assert all(0 <= chance <= 1 for chance in found.values())
    assert finish(chances(view)) == found


def test_the_last_take_is_certain_once_every_chip_has_been_seen():
    checked = []
    for seed in range(150):
        made, winners = played(Rules(3), seed, "random")
        view, move = made[-1]
        if len({step.chip for step in view.steps} | set(view.dealt)) == 12:
            assert finish(chances(view)) == {move: view.seat in winners}
            checked.append((view.seat in winners, len(winners)))
    assert {(False, 1), (True, 1), (True, 2)} <= set(checked)


def test_the_chances_foretell_the_winner_when_all_play_as_assumed():
    said = {True: [], False: []}
    for seed in range(12):
        made, winners = played(Rules(3), seed, ASSUMED_LEVEL)
        for view, move in made[-12:-9]:
            said[view.seat in winners].append(finish(chances(view))[move])
    assert fmean(said[True]) > 0.5 > 0.3 > fmean(said[False])


def test_a_seat_with_no_move_is_refused():
    round_ = Round.from_deal(Rules(2), [[1, 4, 5, 12], [2, 6, 7, 11]], leader=0)
    with pytest.raises(ValueError, match="turn of seat 0"):
        chances(round_.view(1))
