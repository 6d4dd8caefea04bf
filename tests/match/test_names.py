import pytest

from fake_page import FakePage
from twelve_chips.engine.record import Participant
from twelve_chips.i18n import Words
from twelve_chips.match.narration import names_of

FOX = Participant("hard", face=17)


@pytest.mark.parametrize(
    ("lang", "typed", "shown"),
    [
        ("en", ["Ann", "Bo"], ["Ann", "Bo", "Ember"]),
        ("en", ["Ann", "ann", "Ann (2)"], ["Ann", "ann (2)", "Ann (2) (2)", "Ember"]),
        ("en", ["Player 2", ""], ["Player 2 (2)", "Player 2", "Ember"]),
        ("ru", ["Алиса"], ["Алиса", "Алиса (бот)"]),
    ],
)
def test_no_two_seats_read_the_same(lang, typed, shown):
    seats = (*(Participant(name=name) for name in typed), FOX)
    assert [Words(lang).of(name) for name in names_of(seats)] == shown


def test_namesakes_are_told_apart_at_the_table_in_the_history_and_in_the_review():
    page = FakePage("speed=instant").open("lineup").press("set-players", 2)
    page.enter("player.1", "person").enter("name.0", "Ann").enter("name.1", "Ann").press("continue")
    assert "Ann (2)" in page.play_until("play").html
    page.play_until("match-over").open("home")
    assert "Ann (2)" in page.open("history").html.partition('id="dialog"')[2]
    assert page.press("review-past", 0).top.names == ["Ann", "Ann (2)"]
