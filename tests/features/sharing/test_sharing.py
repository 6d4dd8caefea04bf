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


def test_a_match_in_a_post_goes_on_in_a_new_tab_with_the_same_deals_and_bots():
    assert "new-tab" not in FakePage().open("more").html
    post = FakePage("players=3&bots=easy,easy", scope="post").play_until("round-over")
    post.press("continue").play_until("take").open("more").press("open", "new-tab")
    assert "Your match goes with you" in post.html
    assert "#save=" not in post.html
    fragment = "#" + post.press("open-tab").downloads["tab"].partition("#")[2]
    tab = FakePage(fragment=fragment).settle()
    assert (tab.fragment, tab.reloaded().match.record) == ("", post.match.record)
    assert tab.play_until("match-over").match.record == post.play_until("match-over").match.record
    assert "link is damaged" in FakePage(fragment=fragment[:-20]).html


def test_a_browser_that_opens_no_tab_or_copies_nothing_is_told_of():
    page = FakePage()
    page.can_download, page.open_tab, page.copy = (
        False,
        lambda _: False,
        lambda _, done: done(False),
    )
    assert (
        "would not open a tab" in page.open("more").press("open", "new-tab").press("open-tab").html
    )
    assert "would not copy" in page.press("copy", "address").html


def test_a_messenger_s_browser_is_offered_a_copy_in_place_of_a_download():
    page = FakePage("players=2&bots=easy&seed=7").play_until("match-over")
    page.can_download = False
    assert "cannot save files" in page.open("share").press("show-more").html
    assert 'data-action="download"' not in page.html
    (text,) = page.press("close").open("history").press("export").top.texts.values()
    assert "1 match added" in FakePage().open("import").enter("import-text", text.text).html


def test_safari_in_a_post_is_said_to_forget():
    page = FakePage("players=2&seed=7", scope="post").play_until("take")
    page.storage_expires = True
    assert "Safari forgets what is saved inside a post" in page.open("history").html
    assert "Safari forgets matches" in page.press("close").open("lineup").press("continue").html
