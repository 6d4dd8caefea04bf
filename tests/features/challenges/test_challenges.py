import re

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.records.challenge import Score, read_challenge, write_challenge
from twelve_chips.records.validation import InputError

CODE = (SAMPLES / "challenge-1.txt").read_text().strip()


@pytest.mark.parametrize(
    ("rounds", "score"), [("www", 100), ("lwlww", 90), ("llllllwww", 70), ("wwlll", 50), ("lll", 0)]
)
def test_any_win_scores_above_any_loss_and_a_quicker_one_higher(rounds, score):
    assert Score(tuple(letter == "w" for letter in rounds), assisted=False).points == score


def test_beat_my_match_has_the_same_deals_and_bots_and_shows_both_scores():
    mine = FakePage("players=3&bots=easy,person,medium").play_until("match-over")
    message = mine.open("share").press("pick-offer", "challenge").top.texts["challenge"].text
    score = re.search(r"\d+/100", message)[0]
    friend = FakePage(message.rpartition("?")[2])
    assert f"Your friend scored {score}" in friend.html
    friend = friend.play_until("round-over").reloaded().play_until("match-over")
    assert friend.match.record == mine.match.record
    assert friend.html.count(f"<b>{score}</b>") == 2
    assert "beat=" not in friend.press("continue").query


def test_the_challenge_of_version_1_opens_and_no_changed_letter_passes():
    challenge = read_challenge(CODE)
    assert (challenge.seed, challenge.to_beat.points) == (-7, 95)
    assert write_challenge(challenge) == CODE
    for index in range(len(CODE)):
        with pytest.raises(InputError):
            read_challenge(f"{CODE[:index]}z{CODE[index + 1 :]}")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (f"beat={CODE[:-7]}", "damaged"),
        (f"beat=2{CODE[1:]}", "newer version"),
        ("beat=" + "1" * 400, "limit of 300"),
    ],
)
def test_a_bad_challenge_is_named(query, cause):
    page = FakePage(query)
    assert (page.phase, cause in page.html) == ("setup", True)
