import pytest

from twelve_chips import Round, Rules
from twelve_chips.coach import analyse
from twelve_chips.coach.analysis import Verdict
from twelve_chips.coach.review import Decision, percent
from twelve_chips.coach.swings import swing_of, told
from twelve_chips.i18n import Words
from twelve_chips.lab.bot_rounds import dealt_round, turns
from twelve_chips.work import finish


def swing_between(number, earlier, later):
    """Seat 0's, between these steps of a round among `medium` bots."""
    players = 2 + number % 2
    round_ = dealt_round(Rules(players), 3, number)
    views = [*turns(round_, ["medium"] * players, number), round_.view(0)]
    before, after = views[earlier], views[later]
    now = 100 * (0 in round_.result().winners)
    if after.legal_moves():
        now = max(map(percent, analyse(after).values()))
    decision = Decision(0, before, after.steps[earlier].chip, analyse(before))
    return finish(swing_of(decision, after, now))


@pytest.mark.parametrize(
    ("round_and_steps", "said"),
    [
        ((2, 13, 14), "fell mostly by your own move: the 3 was better than the 6."),
        ((12, 12, 17), "fell mostly because B chose to play the 5."),
        ((33, 36, 40), "fell mostly because C chose to take the 2."),
        ((34, 17, 21), "fell mostly because B turned out to hold the 5."),
        ((22, 16, 21), "rose: B chose to play the 12."),
    ],
)
def test_a_swing_is_put_down_to_my_move_a_rivals_or_a_hidden_chip(round_and_steps, said):
    assert Words("en").of(told(swing_between(*round_and_steps), "ABC")) == f"Your chance {said}"


def test_a_small_change_is_no_swing_and_one_with_no_event_is_the_coachs_own():
    round_ = Round.from_deal(Rules(2), [[2, 4, 6, 10], [1, 7, 9, 12]], leader=1)
    round_.apply(1)
    before = round_.view(0)
    round_.apply(10)
    decision = Decision(0, before, 10, dict.fromkeys(before.legal_moves(), Verdict(0.5, None)))
    assert finish(swing_of(decision, round_.view(0), 30)) is None
    said = Words("en").of(told(finish(swing_of(decision, round_.view(0), 5)), "AB"))
    assert "the coach can see further now" in said
