import re

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.records.challenge import Score, read_challenge, write_challenge
from twelve_chips.records.validation import InputError
from twelve_chips.ui.actions import Open

CODE = (SAMPLES / "challenge-1.txt").read_text().strip()


def query_in(text):
    return text.rpartition("?")[2]


@pytest.mark.parametrize(
    ("rounds", "score"), [("www", 100), ("lwlww", 90), ("llllllwww", 70), ("wwlll", 50), ("lll", 0)]
)
def test_any_win_scores_above_any_loss_and_a_quicker_one_higher(rounds, score):
    assert Score(tuple(letter == "w" for letter in rounds), assisted=False).points == score


def test_beat_my_match_has_the_same_deals_and_bots_and_shows_both_scores():
    mine = FakePage("players=3&bots=easy,person,medium").play_until("match-over")
    message = mine.open("share").press("pick-offer", "challenge").top.texts["challenge"].text
    score = re.search(r"\d+/100", message)[0]
    friend = FakePage(query_in(message))
    assert f"Your friend scored {score}" in friend.html
    friend = friend.play_until("round-over").reloaded().play_until("match-over")
    assert friend.match.record == mine.match.record
    assert friend.html.count(f"<b>{score}</b>") == 2
    assert "beat=" not in friend.press("continue").query


def test_the_daily_link_opens_that_days_deal_on_any_day():
    mine = FakePage(day=23).act(Open("daily")).play_until("match-over")
    query = query_in(mine.open("share").top.texts["daily"].text)
    assert FakePage(query, day=23).match.setup.daily == "2026-12-23"
    late = FakePage(query, day=25)
    assert "does not count for your streak" in late.html
    late.play_until("match-over")
    assert late.match.record == mine.match.record._replace(daily="")
    assert "Your score" in late.html


def test_tomorrows_deal_seen_early_does_not_count_when_it_comes():
    early = FakePage("daily=2026-12-24", day=23).settle()
    assert FakePage(storage=early.storage, day=24).act(Open("daily")).match.setup.assisted


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("daily=2027-01-05", "still to come"),
        ("daily=soon", "a date like"),
        (f"beat={CODE[:-7]}", "damaged"),
        (f"beat=2{CODE[1:]}", "newer version"),
        ("beat=" + "1" * 400, "limit of 300"),
    ],
)
def test_a_bad_day_or_challenge_is_named(query, cause):
    page = FakePage(query)
    assert (page.phase, cause in page.html) == ("setup", True)


def test_the_challenge_of_version_1_opens_and_no_changed_letter_passes():
    challenge = read_challenge(CODE)
    assert (challenge.seed, challenge.to_beat.points) == (-7, 95)
    assert write_challenge(challenge) == CODE
    for index in range(len(CODE)):
        with pytest.raises(InputError):
            read_challenge(f"{CODE[:index]}z{CODE[index + 1 :]}")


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
