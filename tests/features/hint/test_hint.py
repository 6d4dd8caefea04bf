import re

import pytest

from fake_page import FakePage
from twelve_chips.coach import analyse, explain
from twelve_chips.coach.analysis import LOSS, WIN, Analysis, Verdict
from twelve_chips.coach.reasons import if_equal
from twelve_chips.i18n import Words
from twelve_chips.screens.coaching.badges import badges_of
from twelve_chips.ui.actions import AskHint, Chip, ShowMe, StepBy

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
    page.send(AskHint()).tick()
    assert sorted(map(int, shown(page))) == page.match.round.legal_moves()
    assert "show-me" in page.html


def test_a_proof_is_shown_as_one():
    page = FakePage(fragment=SURE_FIVE).settle().press("ask-hint")
    assert shown(page)["5"] == "100%"
    assert [chip for chip, badge in page.scene.badges.items() if badge.is_best] == [5]
    assert "for a sure win" in page.html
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
    assert [badge[:3] for badge in badges_of(dict(enumerate(verdicts))).values()] == badges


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


def hint_after(query, *chips):
    page = FakePage(query)
    for chip in chips:
        page.play_until("play", "take").send(Chip(chip))
    return page.play_until("play", "take").press("ask-hint")


@pytest.mark.parametrize(
    ("query", "chips"),
    [
        ("players=2&bots=medium&seed=50", ()),
        ("players=2&bots=medium&seed=26", (1, 7)),
        ("players=2&bots=medium&seed=14", (7, 8, 7, 11, 11)),
        ("players=3&bots=easy,medium&seed=73", (7, 5, 10, 10, 2, 12, 2)),
    ],
)
def test_the_page_says_what_explain_does_and_show_me_ends_as_the_number_says(query, chips):
    page = hint_after(query, *chips)
    view, names = page.scene.view, page.scene.names
    why, said = explain(view), Words("en").of(page.scene.prompt)
    for seat, name in enumerate(names[1:], 2):
        said = said.replace(Words("en").of(name), f"Player {seat}")
    assert said == why.text
    line = page.press("show-me").top
    for chip, finished in why.lines.items():
        page.press("play-line", chip)
        assert line.cursor.match.round.view(0) == finished.view(0)
        assert (0 in finished.result().winners) == (analyse(view)[chip].chance > 0.5)


def test_the_chips_and_seats_that_a_reason_names_are_lit():
    page, seats_lit = FakePage("players=2&bots=medium&seed=14"), 0
    while page.play_until("play", "take", "match-over").phase != "match-over" and not seats_lit:
        scene = page.press("ask-hint").scene
        said = Words("en").of(scene.prompt)
        lit = {
            int(chip) for chip in re.findall(r'"slot[^"]* lit".*?class="number.*?>(\d+)', page.html)
        }
        named = {int(chip) for chip in re.findall(r"(?:the|red|mere|bigger|smaller) (\d+)", said)}
        assert lit == named & {*scene.view.hand, *scene.view.centre}, said
        rivals = [seat for seat in [1] if Words("en").of(scene.names[seat]) in said]
        assert re.findall(r'"seat[^"]* lit" id="seat-(\d)', page.html) == list(map(str, rivals))
        seats_lit += len(rivals)
        page.push()
    assert seats_lit


def test_a_child_gets_gauges_and_words_with_no_percentage():
    page = FakePage(SOLO).set("gauges", "on").play_until("play").press("ask-hint")
    assert "%" not in page.html
    assert re.search(r"With the \d+ you have (a|an|some) .*chance", page.html)
    pips = sum(badge.gauge[0] for badge in page.scene.badges.values())
    assert page.html.count('<i class="full">') == pips > 0


def test_the_gauge_is_full_or_empty_only_for_a_proof():
    chances = [LOSS, *(Verdict(each, None) for each in (0.001, 0.3, 0.5, 0.999)), WIN]
    gauges = [each.gauge for each in badges_of(dict(enumerate(chances)), in_words=True).values()]
    assert [pips for pips, _ in gauges] == [0, 1, 2, 3, 4, 5]
    assert len({Words("ru").of(said) for _, said in gauges}) == 6


def test_show_me_pressed_before_its_lines_are_ready_opens_when_they_are():
    page = FakePage(SOLO).play_until("play").press("ask-hint")
    hint = page.session.page.adviser._hint
    reason, hint.reason = hint.reason, None
    assert page.send(ShowMe()).session.page.kind != "line"
    hint.on_reason(reason)
    assert page.settle().top.kind == "line"


def test_a_hint_after_a_blunder_says_that_the_move_cost_the_chance():
    page, expected = FakePage("players=2&bots=medium&seed=50"), ""
    while "by your own move" not in page.play_until("play", "take").press("ask-hint").html:
        verdicts = analyse(page.scene.view)
        best, *_, worst = sorted(verdicts, key=lambda chip: -verdicts[chip].chance)
        expected = f"your own move: the {best} was better than the {worst}."
        page.act(Chip(worst))
    assert expected in page.html
    assert expected
