"""The strategy lessons, and whether each example shows what its lesson says."""

import re

import pytest

import brute_force
from fake_page import FakePage
from journey_player import at_map, store_of
from solver import fail, log_of, solve
from twelve_chips.engine.rules import takeable
from twelve_chips.features.journey.lessons import LESSON_PUZZLES, LESSONS
from twelve_chips.features.puzzles.book import Book
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.lab.mine import SHIPPED
from twelve_chips.screens.requests import StudyMotive

BOOK = Book(SHIPPED.read_text("utf-8"))
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def winning(view):
    return (view.leader + view.centre.index(max(view.centre))) % view.rules.players


SHOWS = {
    "dodge-red": lambda view, chip: (
        chip < max(view.centre) < 12 in view.hand and takeable((*view.centre, 12)) == [8]
    ),
    "finish": lambda view, chip: (
        len(view.banks[0]) == 3 and view.total + 2 == 21 and view.legal_moves() == [2, chip]
    ),
    "force-red": lambda view, chip: (
        takeable((*view.centre, chip)) == [8]
        and (max(view.centre), sum(view.banks[winning(view)])) == (11, 16)
    ),
    "all-over": lambda view, chip: (
        chip == min(view.hand) < max(view.centre) and view.total - chip > 21
    ),
    "big-chip": lambda view, chip: (
        view.rules.players == 3 and view.hand == (chip, 12) and not view.centre
    ),
    "big-half": lambda view, chip: sum(view.banks[0]) == 28 and chip == max(view.centre) == 12,
}


@each_lesson
def test_its_example_shows_its_idea_under_its_scoring_and_its_words_name_the_answer(lesson):
    view = BOOK.position(lesson.example)
    (answer,) = brute_force.winning_moves(view)
    assert BOOK.listing(lesson.example).motive == lesson.name
    assert view.rules.scoring == ("halve" if lesson.name == "big-half" else "bust")
    assert SHOWS[lesson.name](view, answer)
    for lang in LANGUAGES:
        assert re.findall(r"\d+", Words(lang)(f"strategy.{lesson.name}.ask"))[-1] == str(answer)


@each_lesson
def test_it_is_an_idea_an_example_and_puzzles_and_keeps_its_place(lesson):
    page = at_map().press("open-stop", lesson.name).press("continue")
    assert page.controller.view == BOOK.position(lesson.example)
    solve(fail(page).press("continue"))
    for step in range(1, LESSON_PUZZLES + 1):
        page = page.reloaded().settle().press("continue")
        assert f"puzzle {step} of" in page.html
        assert BOOK.listing(page.top.request.number).motive == lesson.name
        solve(page)
    assert "Lesson done!" in page.press("continue").html
    assert page.press("continue").top.kind == "journey"
    assert store_of(page).progress.lessons == {lesson.name: 1 + LESSON_PUZZLES}
    assert len(log_of(page).tries) == 1 + LESSON_PUZZLES
    assert not log_of(page).ratings


def test_a_motive_is_studied_in_its_lesson():
    page = FakePage()
    page.session.navigator.send(StudyMotive("big-chip"))
    assert "When to keep the 12" in page.set("speed", "fast").html
    assert page.press("continue").controller.view.hand == (11, 12)


def test_a_lesson_marks_the_answer_with_a_gauge_and_no_percentage():
    page = at_map()
    page.session.navigator.send(StudyMotive(LESSONS[0].name))
    page.refresh()
    while page.settle().top.kind != "puzzle":
        page.press("continue")
    assert page.press("ask-hint").html.count('<i class="full">') == 5
    assert "%" not in page.html
