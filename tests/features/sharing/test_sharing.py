import re

import pytest

from fake_page import FakePage


def query_in(text):
    return text.rpartition("?")[2]


def test_on_a_phone_share_is_one_button_and_the_rest_a_step_further():
    page = FakePage("players=2&seed=7").play_until("round-over")
    page.can_share = True
    assert "<textarea" not in page.open("share").html
    assert "#m=" in page.press("send").downloads["shared"]
    assert page.press("show-more").html.count("<textarea") == 4


def test_a_snippet_keeps_the_seats_order_and_not_the_authors_speed():
    page = FakePage("seed=7").set("speed", "fast").open("lineup")
    page.enter("player.0", "easy").enter("player.1", "person").press("continue")
    frame = page.open("embed").top.texts["iframe"].text
    assert "speed" not in frame
    reader = FakePage(query_in(re.search(r'src="([^"]+)', frame)[1]))
    assert reader.match.setup.seats == page.match.setup.seats
    assert reader.match.view(1).dealt == page.match.view(1).dealt


@pytest.mark.parametrize(
    ("site", "warning"),
    [
        ("http://127.0.0.1:8000/", "this computer only"),
        ("http://localhost/a/", "this computer only"),
        ("http://[::1]:80/", "this computer only"),
        ("", "no web address"),
        ("https://127.example.org/", None),
    ],
)
def test_a_link_that_would_lead_nowhere_says_so(site, warning):
    page = FakePage("players=2&seed=7").play_until("play")
    page.site_url = site
    html = page.open("position").html
    assert warning in html if warning else 'class="message"' not in html


@pytest.mark.parametrize(
    ("button", "call", "answer", "said"),
    [
        ("copy", "copy", [True], "Copied"),
        ("copy", "copy", [False], "Select the text and copy it"),
        ("send", "share", [], "Sharing did not work"),
        ("save-picture", "save_picture", [False], "could not make the picture"),
    ],
)
def test_the_sheet_says_how_the_browser_answered(button, call, answer, said):
    page = FakePage("players=2&bots=random&seed=7").play_until("play")
    page.can_share = button == "send"
    setattr(page, call, lambda *given: given[-1](*answer))
    page.open("position")
    if "show-more" in page.html:
        page.press("show-more")
    assert said not in page.html
    assert said in page.press(button, "link" if button == "copy" else None).html


def test_a_copy_with_no_address_offers_no_snippet():
    page = FakePage()
    page.site_url = ""
    assert "Open the game on its site to get a snippet" in page.open("embed").html
