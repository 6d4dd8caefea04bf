"""The table, with no page: seats that answer, and moves that name their step."""

import pytest

from twelve_chips import Match, Rules
from twelve_chips.bots import make_bot
from twelve_chips.engine.tricks import with_hand
from twelve_chips.match.table import Move, PublicState, Table

RULES = Rules(3)


class Listener:
    """A seat whose moves come from elsewhere."""

    def __init__(self):
        self.asked = None

    def ask(self, public, answer):
        self.asked = public

    def withdraw(self):
        self.asked = None


def table_after(*moves):
    seats, heard = [Listener() for _ in range(3)], []
    table = Table(PublicState(RULES, 0, (0, 0, 0), moves), seats, heard.append)
    table.ask()
    return table, seats, heard


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_round_plays_where_one_hand_is_known_until_the_reveal(players):
    far, bot = Match(Rules(players), seed=5), make_bot("easy", seed=1)
    own_hand, seats = far.view(0).dealt, [Listener() for _ in range(players)]
    public_state = PublicState(far.rules, far.view(0).leader, (0,) * players)
    table = Table(public_state, seats, lambda move: far.apply(move.chip))
    while not table.is_over:
        table.ask()
        (public,) = filter(None, (seat.asked for seat in seats))
        assert public.hand == public.dealt == ()
        assert with_hand(table.view(0), own_hand) == far.view(0)
        view = far.view(public.seat) if public.seat else with_hand(public, own_hand)
        assert table.submit(Move(public.seat, len(public.steps), bot.choose(view)))
    table.ask()
    assert not any(seat.asked for seat in seats)
    assert table.result is None
    assert table.reveal(far.record.rounds[0].deal.hands) == far.round.result()
    assert list(table.view(0).tokens) == far.tokens
    assert tuple(step.chip for step in table.view(0).steps) == far.moves


@pytest.mark.parametrize(
    ("before", "move"),
    [
        pytest.param((12,), Move(0, 0, 12), id="repeated"),
        pytest.param((12, 6, 8), Move(0, 0, 6), id="late, from the seat to move"),
        pytest.param((12, 6, 8), Move(0, 4, 6), id="early"),
        pytest.param((12,), Move(2, 1, 8), id="out of turn"),
        pytest.param((12, 6, 8), Move(0, 3, 12), id="blue before red"),
        pytest.param((), Move(0, 0, 13), id="no such chip"),
    ],
)
def test_a_move_that_does_not_answer_the_question_changes_nothing(before, move):
    table, seats, heard = table_after(*before)
    view = table.view(0)
    assert not table.submit(move)
    assert (table.view(0), heard) == (view, [])
    assert seats[table.to_move].asked


def test_a_colour_that_a_seat_has_run_out_of_is_refused():
    table, _, _ = table_after(4, 2, 3, 4, 2, 3, 5, 2, 3, 5, 2, 3)
    assert table.view(0).colours[0] == (0, 2)
    assert not table.submit(Move(0, 12, 6))
    assert table.submit(Move(0, 12, 1))


def test_the_reveal_finds_a_chip_that_was_never_dealt():
    match = Match(RULES, seed=3)
    while match.round.phase != "over":
        match.apply(match.round.legal_moves()[0])
    deal = match.record.rounds[0].deal
    table = Table(PublicState(RULES, deal.leader, (0, 0, 0), match.moves), [], print)
    with pytest.raises(ValueError, match="holds no"):
        table.reveal(deal.hands[1:] + deal.hands[:1])
    assert table.result is None
