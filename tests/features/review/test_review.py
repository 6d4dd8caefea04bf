import re
from functools import cache

import pytest

from fake_page import FakePage
from twelve_chips import Match, Rules
from twelve_chips.bots.evaluator import Evaluator
from twelve_chips.bots.proof import Prover
from twelve_chips.coach.analysis import LOSS, WIN, Verdict
from twelve_chips.coach.review import Decision, accuracy_of, costliest
from twelve_chips.coach.swings import Swing
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.view import Step
from twelve_chips.features.review.screen import Review
from twelve_chips.features.review.story import story_of
from twelve_chips.i18n import YOU, Words
from twelve_chips.screens.coaching import decision_text
from twelve_chips.ui.actions import Close, GoToStep, Open, StepBy, TakeBack

SOLO = "players=3&bots=easy,medium&seed=7"
VIEW = Match(Rules(3), 1).view(0)


def decision(chosen, other):
    verdicts = (
        each if isinstance(each, Verdict) else Verdict(each, None) for each in (chosen, other)
    )
    return Decision(0, VIEW, 1, dict(zip((1, 2), verdicts, strict=True)))


@cache
def reviewed():
    return FakePage(SOLO).play_until("match-over").open("review")


def test_the_three_worst_mistakes_are_marked_the_worst_first():
    decisions = [decision(0.1, 0.1 + loss) for loss in (0.2, 0.01, 0.06, 0.5, 0.3)]
    assert [each.cost for each in costliest(decisions)] == [50, 30, 20]
    assert costliest(decisions[1:2]) == []


def test_a_marks_figure_is_the_difference_of_the_two_shown():
    mark = decision(0.204, 0.756)
    assert mark.cost == 56
    assert "(≈76% against ≈20%)" in Words("en").of(decision_text.headline(mark, ["A", "B", "C"]))


def test_a_lost_sure_win_is_called_that_however_small_the_risk():
    mark = decision(0.98, WIN)
    assert costliest([mark]) == [mark]
    assert "A sure win is lost" in Words("en").of(decision_text.headline(mark, ["A", "B", "C"]))


def test_accuracy_counts_only_the_choices_that_mattered():
    idle = [decision(WIN, WIN), decision(LOSS, LOSS), decision(0.3, 0.32)]
    assert accuracy_of(idle).percent is None
    accuracy = accuracy_of([*idle, decision(WIN, LOSS), decision(0.6, 0.2), decision(0.2, 0.6)])
    assert (accuracy, accuracy.percent) == ((2, 3), 67)


def test_the_review_opens_on_the_whole_match_and_each_mark_is_one_tap_away():
    page = reviewed()
    review, findings = page.top, page.top.findings()
    assert "the match!" in page.html
    assert f"<b>{findings.accuracy.percent}%</b>" in page.html
    assert page.html.count("<polyline") == len(review.record.rounds)
    assert len(findings.costliest) == 3
    for mark in findings.costliest:
        assert f"−{mark.cost}%" in page.html
        page.press("go-to-step", findings.index_of(mark))
        headline = Words("en").of(page.scene.prompt)
        assert re.match(rf"You (play|take|bank) {mark.chosen}\b", headline)
        best, chosen = map(int, re.findall(r"(\d+)%", headline))
        assert best - chosen == mark.cost
        assert (
            page.scene.remark
            == review.seat_review.reasons[mark.round_index, mark.step].advice.sentence
        )
        page.press("show-me")
        assert f"Played: {mark.chosen}" in page.html
        assert f"With {mark.best}" in page.html
        page.press("continue").act(Close())
        assert not review.is_on_table


def test_an_animal_chooses_whose_moves_are_reviewed():
    page = FakePage(SOLO).play_until("round-over").open("review").press("review-seat", 1)
    assert {each.view.seat for each in page.top.findings().decisions} == {1}
    assert re.findall(r'class="whose"[^>]*aria-pressed="(\w+)"', page.html)[:2] == ["false", "true"]


def test_the_move_list_leads_to_each_move_and_the_last_step_names_the_winner():
    page = FakePage(SOLO).play_until("match-over")
    rounds = page.match.record.rounds
    page.send(Open("review")).act(StepBy(1))
    listed = re.findall(r'class="move[^>]*data-value="(\d+)"', page.html)
    assert sorted(map(int, listed)) == list(range(len(rounds[0].moves)))
    every = [(at, step) for at, each in enumerate(rounds) for step in range(len(each.moves) + 1)]
    cursor = page.top.cursor
    for by, expected in ((1, every), (-1, every[::-1])):
        for place in expected:
            assert (cursor.round_index, cursor.step) == place
            page.send(StepBy(by))
        assert not cursor.can_step(by)
        assert (page.scene.prompt.key == "won.match") == (by == 1)


def test_review_judges_as_the_hint_did_and_a_retry_leaves_the_match_alone():
    page, hints = FakePage(SOLO), []
    while page.play_until("play", "take", "round-over").phase != "round-over":
        hints.append(page.press("ask-hint").scene.badges)
        page.push()
    record = page.match.record
    review = page.open("review").top
    steps = [each.step for each in review.seat_review.decisions]
    assert [page.send(GoToStep(step)).scene.badges for step in steps] == hints
    page.enter("step", steps[0]).press("try-again")
    assert page.phase == "play"
    page.play_until("round-over").press("continue")
    assert page.top is review
    assert (
        page.press("close").press("continue").match.record == page.reloaded().match.record == record
    )


def test_take_back_is_on_only_when_it_does_something():
    page = FakePage(SOLO).play_until("round-over").open("review")
    seen = set()
    for step in range(len(page.top.record.rounds[0].moves)):
        page.send(GoToStep(step)).press("try-again")
        for _ in range(2):
            before = page.match.record.rounds
            is_on = not re.search(r'aria-disabled="true"[^>]*"take-back"', page.open("menu").html)
            page.send(Close())
            if page.phase != "round-over":
                assert (page.act(TakeBack()).match.record.rounds != before) == is_on
                seen.add(is_on)
                page.push()
                page.settle()
        page.act(Close())
    assert seen == {True, False}


def test_a_review_outlives_a_reload():
    page = FakePage(SOLO).play_until("match-over").send(Open("review"))
    assert not page.reloaded().top.is_on_table
    page.send(GoToStep(40))
    again = page.reloaded()
    assert again.top.record == page.top.record
    assert again.scene.view == page.scene.view
    assert not again.press("close").press("continue").reloaded().session.navigator.screens


@pytest.mark.parametrize("text", ["", "1 1 0", "1 1 0 0 0,0,0 nonsense", "a b c d e f"])
def test_a_damaged_bookmark_opens_nothing(text):
    assert Review.restored(FakePage().session.navigator, text) is None


def test_review_can_be_left_while_it_works():
    page = FakePage(SOLO).play_until("round-over")
    review = page.send(Open("review")).top
    assert "<progress" in page.html
    page.press("continue")
    assert (review.seat_review.decisions, page.session.navigator.screens) == ([], [])


def story(page):
    return re.findall(r'class="story">([^<]*)', page.html)


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_the_review_opens_with_the_last_rounds_story_in_three_sentences(seat):
    page = FakePage(SOLO).play_until("round-over")
    result = page.match.round.result()
    (told,) = story(page.open("review").press("review-seat", seat))
    began, _, ended = told.removesuffix(".").split(". ")
    assert "began round 1 with" in began
    assert f"won it with {result.sums[result.winners[0]]}" in ended
    assert ended.endswith(str(result.sums[seat]))
    assert ("you" in told.lower()) == (seat == 0)


def test_the_story_follows_the_round_that_was_last_looked_at():
    page = reviewed()
    for number in (len(page.top.record.rounds), 1):
        page.act(GoToStep(page.top.cursor.places.index((number - 1, 0)))).act(Close())
        assert f"began round {number} " in story(page)[0]


@pytest.mark.parametrize(
    ("cause", "who", "said"),
    [
        (
            "own",
            YOU,
            "It turned in trick 2, when you chose the 7 and not the 2. You won it with 20.",
        ),
        ("own", "A", "It turned in trick 2, when A chose the 7 and not the 2. A won it with 20."),
        ("light", "A", "It turned in trick 2, when A turned out to hold the 7."),
        ("reveal", "A", "It was open until the last hidden chips came to light."),
        ("closer-look", "A", "No single move decided it."),
    ],
)
def test_the_story_names_the_turning_point(cause, who, said):
    turn, result = Swing(40, cause, 6, Step(0, "play", 7), 2), Result([20, 9, 30], [], [0], ())
    told = story_of(decision(0.5, 0.5), turn, result, [who, "B", "C"])
    assert said in " ".join(map(Words("en").of, told))


@pytest.mark.parametrize(
    ("names", "winners", "said"),
    [
        ([YOU, "B", "C"], [0, 2], "You had 20, and shared the win."),
        (["A", "B", "C"], [0, 2], "A had 20, and shared the win."),
        ([YOU, "B", "C"], [1, 2], "B and C shared the win, and you had 20."),
        (["A", "B", YOU], [1, 2], "You and B shared the win, and A had 20."),
    ],
)
def test_the_story_says_when_a_win_was_shared(names, winners, said):
    sums = [20, 9, 20] if 0 in winners else [20, 21, 21]
    told = story_of(decision(0.5, 0.5), None, Result(sums, [], winners, ()), names)
    assert Words("en").of(told[-1]) == said


def test_a_childs_review_has_no_percentage():
    page = reviewed().set("gauges", "on")
    seen = [page.html]
    for mark in page.top.findings().costliest:
        seen.append(page.act(GoToStep(page.top.findings().index_of(mark))).html)
        assert f"{mark.best} w" in Words("en").of(page.scene.prompt)
    page.act(Close()).set("gauges", "off")
    assert "%" not in re.sub(r' c?[xy]="[^"]*"', "", "".join(seen))


def test_the_list_of_moves_comes_after_the_table_and_the_coach_works_in_no_press(monkeypatch):
    page = FakePage(SOLO).play_until("round-over").set("speed", "normal")
    with monkeypatch.context() as patch:
        patch.delattr(Evaluator, "evaluate")
        patch.delattr(Prover, "earns_token")
        assert 'class="move"' not in page.send(Open("review")).send(GoToStep(3)).html
    assert page.settle().html.count('<button class="move"') == len(page.top.record.rounds[0].moves)


@pytest.mark.parametrize(("chance", "said"), [(0.6, "The best move!"), (0.58, "A good move.")])
def test_a_move_that_is_no_mistake_is_praised_where_one_was_possible(chance, said):
    verdicts = {chip: Verdict(each, None) for chip, each in {1: chance, 2: 0.6, 3: 0.1}.items()}
    headline = decision_text.headline(Decision(0, VIEW, 1, verdicts), ["A", "B", "C"])
    assert Words("en").of(headline).endswith(said)
