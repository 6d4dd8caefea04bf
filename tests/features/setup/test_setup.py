import json

import pytest

from fake_page import FakePage
from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import Participant
from twelve_chips.i18n import catalogue
from twelve_chips.match.cast import cast_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.lineup.actions import SetPlayers
from twelve_chips.ui.actions import Close
from walk import offered

SOLO = "players=3&bots=easy,medium&seed=7"


def test_starting_anew_asks_first_and_drops_only_on_yes():
    page = FakePage().press("continue").play_until("take")
    record = page.match.record
    page.open("lineup").press("continue")
    assert page.top.kind == "confirm"
    assert page.act(Close()).act(Close()).match.record == record
    for answer in ("keep", "delete"):
        page.open("lineup").press("continue").press("confirm", answer)
        assert len(page.storage.named("match:")) == 2
    assert record in [save.match.record for _, save in page.slots.unfinished()]


def test_a_picked_face_is_kept_beside_the_seats_in_storage():
    page, seats = FakePage(), (Participant(name="Ann", face=12), Participant("easy"))
    page.session.navigator.lineup = Lineup(seats)
    again = page.press("continue").reloaded()
    assert again.match.record.seats == again.session.context.settings.lineup.seats == seats
    for text in (page.storage.named("match:") | page.storage.named("settings")).values():
        assert json.loads(text)["seats"] == [["person", "Ann"], ["easy", ""]]


def test_each_level_and_scoring_is_explained_where_it_is_chosen():
    page, english = FakePage(), catalogue("en")
    for level in LEVELS:
        page.session.navigator.lineup = Lineup((Participant(), Participant(level)))
        assert english[f"about.{level}"] in page.open("lineup").press("pick-face", 1).html
        page.act(Close())
    assert "A sum over 21 counts half" not in page.html
    assert "A sum over 21 counts half" in page.press("set-scoring", "halve").html


def test_set_up_keeps_a_seat_that_was_removed_and_the_face_picked():
    page = FakePage().open("lineup").act(SetPlayers(4)).enter("player.3", "person")
    page.enter("name.3", "Ann").press("pick-face", 3).press("set-face", 9)
    page.enter("player.3", "hard").enter("player.3", "person")
    page.act(SetPlayers(2)).act(SetPlayers(4)).press("continue")
    assert page.reloaded().match.setup.seats[3] == Participant(name="Ann", face=9)


@pytest.mark.parametrize("query", ["", "scoring=bust&bots=easy,easy"])
def test_edits_outlive_a_reload_even_if_the_address_names_a_table(query):
    page = FakePage(query).open("lineup").enter("name.0", "Ann").press("set-scoring", "halve")
    page.press("pick-face", 2).press("set-rival", "master=24")
    edited, again = page.session.navigator.lineup, page.reloaded()
    assert (again.top.kind, again.session.navigator.lineup) == ("lineup", edited)
    assert FakePage(storage=page.storage).session.navigator.lineup == edited


def test_a_picked_rival_plays_at_its_level_and_cannot_be_picked_for_a_second_seat():
    page = FakePage().open("lineup").press("pick-face", 1)
    assert "waits for a slip" in page.html
    page.press("set-rival", "hard=19")
    page.press("pick-face", 2).press("set-rival", "easy=9").press("pick-face", 0)
    faces = {each.value for each in offered(page.tree) if each.name == "set-face"}
    assert faces == {*range(1, 13)} - {9}
    seats = page.act(Close()).press("continue").match.setup.seats
    assert (seats[1].player, cast_of(seats)[1]) == ("hard", "wolf")
