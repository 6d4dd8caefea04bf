import json

from fake_page import FakePage
from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import Participant
from twelve_chips.i18n import catalogue
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.lineup.actions import SetPlayers
from twelve_chips.ui.actions import Close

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


def test_each_level_and_scoring_is_explained_when_it_is_chosen():
    page, english = FakePage(), catalogue("en")
    for level in LEVELS:
        page.session.navigator.lineup = Lineup((Participant(), Participant(level)))
        assert english[f"about.{level}"] in page.open("lineup").html
    assert "A sum over 21 counts half" not in page.html
    assert "A sum over 21 counts half" in page.press("set-scoring", "halve").html


def test_set_up_keeps_a_seat_that_was_removed_and_the_face_picked():
    page = FakePage().open("lineup").act(SetPlayers(4)).enter("player.3", "person")
    page.enter("name.3", "Ann").press("pick-face", 3).press("set-face", 9)
    page.enter("player.3", "hard").enter("player.3", "person")
    page.act(SetPlayers(2)).act(SetPlayers(4)).press("continue")
    assert page.reloaded().match.setup.seats[3] == Participant(name="Ann", face=9)
