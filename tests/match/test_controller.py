"""The pace of a sitting, and what changes its match other than a move."""

from fake_page import FakePage
from twelve_chips.engine.record import Participant
from twelve_chips.ui.actions import TakeBack

EASY = "players=2&bots=easy&seed=7"


def wait_for_a_move(page):
    start, before = page.clock, page.match.moves
    while page.match.moves == before:
        page.tick()
    return page.clock - start


def test_a_bot_pauses_before_it_moves():
    assert 300 <= wait_for_a_move(FakePage(EASY)) < 1000


def test_a_tab_takes_up_anothers_moves_and_leaves_it_the_bots():
    ahead = FakePage(EASY).play_until("play")
    behind = ahead.reloaded().settle()
    while len(ahead.match.moves) < 3 or ahead.match.round.to_move == 0:
        ahead.push()
    behind.slots.catch_up()
    assert behind.refresh().match.record == ahead.match.record
    assert wait_for_a_move(behind) >= 2000


def test_a_take_back_in_a_later_round_keeps_the_earlier_ones_and_the_deals_to_come():
    page = FakePage(EASY).play_until("round-over").press("continue").play_until("play")
    rounds = page.match.record.rounds
    page.push()
    page.play_until("play", "take").act(TakeBack())
    assert (page.match.record.rounds, page.match.seed) == (rounds, 7)
    assert page.session.context.announcements[-1][1] == "Your move is taken back."


def test_a_lower_level_replaces_only_the_bots_that_need_data():
    page = FakePage("players=3&bots=easy,hard&seed=7")
    page.controller.source.lower_level()
    assert page.match.setup.seats == (Participant(), Participant("easy"), Participant("medium"))
