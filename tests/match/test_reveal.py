"""The end of a round, as it is counted out at the seats."""

import re
from itertools import count

import pytest

from fake_page import FakePage
from twelve_chips.engine.rules import LIMIT
from twelve_chips.services.context import Cue

ALL_OVER = "All over 21"


def at_the_reveal(query):
    page = FakePage(query)
    while not page.scene.result:
        page.push()
    return page


def first_round_where(is_wanted):
    pages = (at_the_reveal(f"players=3&bots=easy,easy&seed={seed}") for seed in count())
    return next(page for page in pages if is_wanted(page.scene.result))


def shown(page):
    """Each step of the reveal, without what is said to a screen reader at once."""
    yield page.html.split('role="log"')[0]
    while page.phase == "wait":
        page.tick()
        yield page.html.split('role="log"')[0]


def test_seats_are_counted_one_by_one_and_the_token_comes_last():
    page = first_round_where(lambda result: min(result.sums) <= LIMIT and len(result.winners) == 1)
    steps = list(dict.fromkeys(shown(page)))
    assert [html.count("<b>?</b>") for html in steps] == [2, 1, 0, 0]
    assert [html.count("token won") for html in steps] == [0, 0, 0, 1]
    assert not any(ALL_OVER in html for html in steps)
    assert "so the round is over" in steps[-1]


def test_all_over_21_is_a_moment_of_its_own_and_the_winner_cheers():
    page = first_round_where(lambda result: min(result.sums) > LIMIT and 0 not in result.winners)
    *_, surprise, last = dict.fromkeys(shown(page))
    assert ALL_OVER in surprise
    assert "token won" not in surprise
    assert ALL_OVER in last
    assert last.count("-cheering") == len(page.scene.result.winners)
    assert Cue.SURPRISE in page.session.context.cues


def test_one_tap_skips_to_the_result_and_no_further():
    page = at_the_reveal("players=4&seed=7")
    record = page.match.record
    assert page.send(page.find("skip-reveal")).phase == "round-over"
    assert page.settle().match.record == record


def test_one_tap_skips_from_the_last_reveal_to_the_trophy():
    page = FakePage("players=2&bots=easy&seed=7")
    while not (page.scene.result and page.match.winners):
        page.push()
    assert page.send(page.find("skip-reveal")).phase == "match-over"


def test_a_dialog_or_a_reload_during_the_reveal_leaves_the_result():
    assert at_the_reveal("players=3&seed=7").reloaded().phase == "round-over"
    assert at_the_reveal("players=3&seed=7").open("menu").press("close").phase == "round-over"


def test_nothing_is_counted_out_at_instant_speed():
    assert at_the_reveal("players=3&seed=7&speed=instant").phase == "round-over"


@pytest.mark.parametrize(("query", "has_cup"), [("bots=", True), ("bots=easy,easy", False)])
def test_a_person_s_win_ends_with_a_trophy(query, has_cup):
    page = FakePage(f"players=2&{query}&seed=7&speed=instant").play_until("match-over")
    assert ('class="cup"' in page.html) == has_cup


def test_the_table_says_why_a_chip_won():
    reasons = set()
    for seed in range(6):
        page = FakePage(f"players=4&seed={seed}&speed=instant")
        while not page.scene.result:
            centre = page.scene.view.centre
            if len(centre) == 4:
                news = re.search('class="news">([^<]*)', page.html)[1]
                is_tie = centre.count(max(centre)) > 1
                assert str(max(centre)) in news
                assert ("first" in news, "highest" in news) == (is_tie, not is_tie)
                reasons.add(is_tie)
            page.push()
    assert reasons == {True, False}
