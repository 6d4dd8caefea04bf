from fake_page import FakePage
from twelve_chips.ui.actions import Open


def test_before_the_first_move_there_is_no_trick_to_show():
    page = FakePage("players=3&bots=easy,medium&seed=7").send(Open("last-trick"))
    assert "Nobody has played in this round yet" in page.html
