import pytest

from fake_page import FakePage

SOLO = "players=3&bots=easy,medium&seed=7"


@pytest.mark.usefixtures("data_to_fetch")
def test_a_hint_without_its_data_says_so_and_does_not_count():
    page = FakePage(SOLO).play_until("play")
    page.has_network = False
    assert "did not load" in page.press("ask-hint").html
    assert not page.match.record.assisted
