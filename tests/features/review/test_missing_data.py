import pytest

from fake_page import FakePage

SOLO = "players=3&bots=easy,medium&seed=7"


@pytest.mark.usefixtures("data_to_fetch")
def test_a_review_without_its_data_says_so_and_tries_again():
    page = FakePage(SOLO).play_until("play")
    page.has_network = False
    assert "did not load" in page.play_until("round-over").open("review").html
    page.has_network = True
    assert page.press("retry-data").top.seat_review.decisions
