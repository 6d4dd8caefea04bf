"""The tutorial keeps its place, opens once, and leads to a match."""

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.features.tutorial.lessons import LESSONS
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.ui.actions import Chip, Close


def through(page, lesson):
    while page.phase != "round-over":
        before = page.match.record
        right = lesson.script[len(before.rounds[0].moves) - len(lesson.before)]
        view, asked = page.match.view(0), page.html
        for wrong in set(view.hand if view.phase == "play" else view.centre) - set(right):
            assert page.act(Chip(wrong)).match.record == before
            assert page.html != asked
            assert page.scene.prompt.args["chip"] == wrong
        page.act(Chip(right[0]))
    return page


def number_of(page):
    return page.scene.remark.args["number"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_lesson_explains_every_wrong_move_and_the_last_leads_to_a_match(lang):
    page = FakePage(f"lang={lang}").open("tutorial")
    for lesson in LESSONS:
        assert not page.storage.named("match:")
        sums = [page.match.view(0).total, through(page, lesson).match.view(0).total]
        if lesson.name in ("end", "bust"):
            assert page.match.round.result().winners == [0]
        if lesson.name == "safe":
            assert sums == [26, 18]
        page.press("continue")
    assert (page.phase, page.session.depth) == ("play", 0)
    assert len(page.storage.named("match:")) == 1
    assert number_of(page.open("tutorial")) == 1
    assert page.session.context.setting("tutorial") == "seen"


def test_it_keeps_its_place_through_a_reload_and_through_back():
    page = FakePage().open("tutorial")
    for number, lesson in enumerate(LESSONS[:-1], 2):
        page = through(page, lesson).press("continue").reloaded().settle()
        assert number_of(page) == number
        assert page.act(Close()).reloaded().phase == "setup"
        assert number_of(page.press("open", "tutorial")) == number


def test_a_stored_place_opens():
    page = FakePage()
    page.storage["twelve-chips:tutorial"] = (SAMPLES / "tutorial-1.json").read_text()
    assert number_of(page.open("tutorial")) == 4


def test_it_is_never_open_twice():
    page = through(FakePage().open("tutorial"), LESSONS[0]).press("continue")
    for between in ("lineup", "menu", "lineup"):
        page.open(between).open("more").press("open", "tutorial")
        assert [each.kind for each in page.session.navigator.screens].count("tutorial") == 1
        assert (number_of(page), page.session.dialog) == (2, None)


def test_its_match_does_not_replace_an_unfinished_one_unasked():
    page = FakePage("players=3&seed=7").settle()
    record = page.match.record
    page.open("tutorial")
    for lesson in LESSONS:
        through(page, lesson).press("continue")
    assert page.session.dialog.kind == "confirm"
    assert page.act(Close()).match.record == record
