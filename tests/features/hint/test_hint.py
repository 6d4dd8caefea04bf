import re

import pytest

from fake_page import FakePage
from twelve_chips.coach import analyse
from twelve_chips.coach.analysis import LOSS, WIN, Analysis, Verdict
from twelve_chips.coach.reasons import if_equal
from twelve_chips.screens.coaching.badges import badges_of
from twelve_chips.ui.actions import AskHint, ShowMe, StepBy

SOLO = "players=3&bots=easy,medium&seed=7"
SURE_FIVE = "#p=10n9mt9881neyud1bhz4ajfnk13n1a"


def shown(page):
    return dict(re.findall(r'data-odds="(\d+)"[^>]*>([^<]*)', page.html))


def test_a_hint_covers_each_legal_move_and_marks_the_match():
    page = FakePage(SOLO).play_until("play").press("ask-hint")
    verdicts = analyse(page.match.view(0))
    assert shown(page) == {str(c): f"≈{round(100 * v.chance)}%" for c, v in verdicts.items()}
    assert "is an estimate" in page.html
    assert page.reloaded().match.record.assisted
    page.push()
    assert shown(page) == {}


def test_after_one_hint_the_next_is_ready_at_the_press_and_unseen_until_then():
    page = FakePage(SOLO).play_until("play")
    assert shown(page.send(AskHint())) == {}
    page.settle().push()
    page.play_until("play", "take")
    assert shown(page) == {}
    assert "show-me" not in page.html
    page.send(AskHint())
    assert sorted(map(int, shown(page))) == page.match.round.legal_moves()
    assert "show-me" in page.html


def test_a_proof_is_shown_as_one():
    page = FakePage(fragment=SURE_FIVE).settle().press("ask-hint")
    assert shown(page)["5"] == "100%"
    assert [chip for chip, badge in page.scene.badges.items() if badge.is_best] == [5]
    assert "5 is a sure win" in page.html
    lost = FakePage(fragment="#p=10q1hplftb6xqbb35zldil7xqvpc1jzl5").settle().press("ask-hint")
    assert list(shown(lost).values()) == ["0%", "0%"]
    assert "estimate" not in lost.html


@pytest.mark.parametrize(
    ("verdicts", "badges"),
    [
        ([Verdict(0.001, None), LOSS], [(1, None, False), (0, "loss", False)]),
        ([Verdict(0.999, None), WIN], [(99, None, False), (100, "win", True)]),
        ([WIN, WIN], [(100, "win", False)] * 2),
        ([WIN, WIN, LOSS], [(100, "win", True), (100, "win", True), (0, "loss", False)]),
        ([Verdict(0.3, None), Verdict(0.33, None)], [(30, None, False), (33, None, False)]),
    ],
)
def test_only_a_proof_reads_0_or_100_and_no_move_is_starred_among_equals(verdicts, badges):
    assert list(badges_of(dict(enumerate(verdicts))).values()) == badges


@pytest.mark.parametrize(("high", "low", "is_equal"), [(0.436, 0.394, False), (0.434, 0.386, True)])
def test_moves_are_called_equal_just_when_none_is_starred(high, low, is_equal):
    verdicts = {2: Verdict(high, None), 12: Verdict(low, None)}
    assert bool(if_equal(verdicts, 2, 12)) == is_equal != badges_of(verdicts)[2].is_best


def test_progress_shows_only_after_a_second(monkeypatch):
    def endless(self):
        self.progress = 0.5
        while True:
            yield

    monkeypatch.setattr(Analysis, "run", endless)
    page = FakePage(SOLO).play_until("play")
    asked = page.clock
    page.send(AskHint())
    for _ in range(3):
        page.tick()
    assert "<progress" not in page.html
    page.timers = [timer for timer in page.timers if timer[0] >= asked + 1000]
    page.tick()
    assert 0 < page.scene.progress <= 0.5
    assert "<progress" in page.html


def test_show_me_plays_out_both_moves_and_leaves_the_match_alone():
    page = FakePage(fragment=SURE_FIVE).settle().press("ask-hint")
    record, made = page.match.record, len(page.match.moves)
    line = page.send(ShowMe()).top
    assert (line.cursor.step, page.scene.pointed) == (made, 5)
    assert page.send(StepBy(-1)).settle().top.cursor.step == made
    page.press("play-line", 5)
    assert page.scene.view.seat in line.cursor.match.round.result().winners
    page.press("play-line", 8)
    assert line.cursor.match.moves[made] == 8
    assert line.cursor.is_round_over
    assert page.press("continue").match.record == record
    assert shown(page)["5"] == "100%"
