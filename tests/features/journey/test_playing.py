"""The journey as a player meets it."""

import pytest

from fake_page import FakePage, FakeStorage
from journey_player import advice_on, at_map, at_table, lose, play, store_of, win
from stored import sample
from twelve_chips.features.journey.stops import STOPS
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.lab.journey_players import follower
from twelve_chips.ui.actions import Chip, Close, Continue, Open
from walk import offered


def big_button(page):
    def find(node):
        if "primary" in node.attrs.get("class", ""):
            return node.does
        return next(filter(None, map(find, node.children)), None)

    return find(page.tree)


@pytest.mark.parametrize("pick", [0, -1])
def test_the_big_button_takes_a_new_visitor_to_a_won_round_in_ten_taps(pick):
    page = FakePage()
    page.act(big_button(page)).act(big_button(page))
    for _ in range(8):
        page.act([each for each in offered(page.tree) if type(each) is Chip][pick])
    assert page.scene.result.winners == [0]
    assert store_of(page).progress.stars == {"trick": 3}
    assert "New prizes!" in page.press("continue").html
    assert "2. Aim for 21" in page.press("continue").html


def test_the_big_button_goes_on_with_what_was_played_last_and_the_other_is_one_tap_away():
    page = FakePage()
    assert "Play a match" in page.html
    page.press("continue").play_until("match-over").open("home")
    assert big_button(page) == Continue()
    at_table("trick", page.press("open", "journey")).open("home")
    assert big_button(page) == Open("journey")
    assert page.press("continue").session.page.kind == "table"


def test_a_returning_player_and_an_address_of_a_match_keep_their_big_button():
    released = FakeStorage({"twelve-chips:settings": '{"version":1,"tutorial":"offer"}'})
    for page in FakePage(storage=released), FakePage("bots=hard"), FakePage("seed=7"):
        assert big_button(page) == Continue()
    seats = FakePage("players=3").settle().match.setup.seats
    assert [seat.player for seat in seats] == ["person", "easy", "medium"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_table_is_open_from_the_start(lang):
    page = at_map(FakePage(f"lang={lang}"))
    for table in TABLES:
        page.press("open-stop", table.name).press("continue")
        assert page.phase in ("play", "take")
        assert page.match.rules == table.rules
        assert page.controller.view.tokens[0] == table.head_start
        page.act(Close())


def test_next_leads_from_table_to_table():
    page = FakePage().open("journey")
    for table in TABLES[:13]:
        assert page.press("continue").top.table == table
        stars = sum(win(page).top.result.earned)
        assert store_of(page).progress.stars[table.name] == stars
        page.press("continue")
    assert not page.storage.named("journey:")
    assert not page.storage.named("match:")


def test_a_correction_looks_unlike_a_tip_and_gives_way_to_a_second_tap():
    page = at_table("swap")
    while not advice_on(page):
        page.act(Chip(page.controller.view.legal_moves()[0]))
    assert "correction" not in page.html
    wrong, moves = (
        min({*page.controller.view.legal_moves()} - {*advice_on(page).chips}),
        page.match.moves,
    )
    assert page.act(Chip(wrong)).match.moves == moves
    assert 'class="prompt yours correction"' in page.html
    assert "Wait a moment" in page.html
    assert page.act(Chip(wrong)).match.moves[len(moves)] == wrong
    assert "correction" not in page.html


def test_the_first_table_never_plays_a_chip_that_it_does_not_offer():
    page = at_table("trick")
    while not advice_on(page):
        page.act(Chip(page.controller.view.legal_moves()[0]))
    wrong = min({*page.controller.view.legal_moves()} - {*advice_on(page).chips})
    moves = page.match.moves
    assert f'data-barred="{wrong}"' in page.html
    assert page.act(Chip(wrong)).act(Chip(wrong)).match.moves == moves
    assert "Try another chip" in page.html


@pytest.mark.parametrize("name", ["bank", "everyone", "match"])
def test_a_loss_says_where_it_turned_and_offers_the_same_deal(name):
    page = at_table(name)
    start = page.match.record.rounds[0].deal, page.match.seed
    assert "Look back at" in lose(page).html
    assert (page.press("continue").match.record.rounds[0].deal, page.match.seed) == start
    assert page.match.round_number == 1
    assert lose(page).press("new-deal").match.seed != start[1]


def test_a_player_who_lost_by_the_tips_to_a_lucky_rival_can_win_the_same_deal_by_them():
    def first_try():
        return play(at_table("two"), follower(STOPS["two"].all_tips, 0))

    page = next(each for each in (first_try() for _ in range(300)) if not each.top.result.earned[0])
    deal = page.match.record.rounds[0].deal
    assert win(page.press("continue")).match.record.rounds[0].deal == deal


def test_chips_that_were_taken_before_the_player_sat_down_are_shown_for_one_trick():
    page = at_table("memory")
    assert advice_on(page)
    assert all(page.scene.memory.known[seat] for seat in (1, 2) if not page.scene.view.banks[seat])
    while len(page.match.moves) < 12:
        page.act(Chip(page.controller.view.legal_moves()[-1]))
    assert page.scene.memory is None


def test_fewer_stars_never_replace_more():
    page = FakePage(storage=FakeStorage({"twelve-chips:journey": sample("journey-1.json")}))
    lose(at_table("limit", page))
    assert store_of(page).progress.stars["limit"] >= 2


def test_a_try_outlives_a_reload_at_every_move_and_a_closed_tab():
    page, choose = at_table("swap"), follower(STOPS["swap"].tips, 0)
    while page.phase != "round-over":
        record = page.match.record
        page = page.reloaded().settle()
        assert page.match.record == record
        other = at_map(FakePage(storage=FakeStorage(page.storage))).press("open-stop", "swap")
        assert "Start afresh" in other.html
        assert other.press("continue").match.record == record
        page.act(Chip(choose(page.controller.view)))
    earned = sum(STOPS["swap"].earned(page.match))
    assert store_of(page.reloaded()).progress.stars.get("swap", 0) == earned


def test_a_whole_match_ends_in_stars_and_leaves_the_saved_match_alone():
    page = FakePage("players=3&seed=7").settle()
    record = page.match.record
    at_table("match", page)
    while not play(page, follower(STOPS["swap"].tips, page.clock)).top.result.earned[0]:
        page.press("new-deal")
    assert page.match.tokens[0] == 3
    assert "match" in store_of(page).progress.stars
    assert page.act(Close()).act(Close()).match.record == record


def test_strong_rivals_that_cannot_be_fetched_are_reported():
    page = at_map()
    page.missing_bundles = ("strong-bots",)
    assert "could not be loaded" in page.press("open-stop", "master").press("continue").html
    page.missing_bundles = ()
    assert "could not be loaded" not in page.press("retry-data").html


def test_the_map_is_never_open_twice():
    page = at_table("trick").open("menu").press("open", "more").press("open", "journey")
    assert [each.kind for each in page.session.navigator.screens] == ["journey", "journey-stop"]
