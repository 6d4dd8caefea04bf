"""What the page does with what people bring."""

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.ui.actions import File, OpenFile

TWO = (SAMPLES.parent / "brought/two-records.txt").read_text(encoding="utf-8")
QUERY = "?players=3&seed=7&bots=easy,easy"


def test_a_notice_is_shown_with_its_record_and_not_with_the_next():
    page = FakePage().open("import").enter("import-text", TWO)
    assert len(page.top.record.rounds) == 3
    assert "Only the first record was opened" in page.html
    page.open("import").enter("import-text", TWO[: len(TWO) // 2])
    assert "Only the first record was opened" not in page.html


def test_an_escaped_address_starts_its_table_whether_followed_or_pasted():
    query, mark, fragment = QUERY.replace("&", "&#038;").partition("#")
    followed = FakePage(query, mark + fragment)
    pasted = FakePage().open("import").enter("import-text", QUERY.replace("&", "&amp;"))
    expected = FakePage(QUERY).settle().match.record
    assert followed.settle().match.record == pasted.settle().match.record == expected
    assert not followed.session.context.notices


def test_a_pasted_puzzle_day_or_challenge_opens_as_its_address_would():
    def pasted(query):
        return FakePage().open("import").enter("import-text", f"Try https://a.example/?{query}!")

    beat = "beat=" + (SAMPLES / "challenge-1.txt").read_text().strip()
    assert pasted("puzzle=17").top.kind == "puzzle"
    assert pasted("daily=2026-12-25").match.setup.daily == "2026-12-25"
    assert pasted(beat).match.seed == -7


def test_a_file_that_the_browser_cannot_read_is_said():
    page = FakePage().open("import").act(OpenFile(File(10, lambda done: done(None))))
    assert "could not read that file" in page.html


@pytest.mark.parametrize(
    "path",
    sorted([*SAMPLES.glob("*-link-*.txt"), *SAMPLES.glob("record-*.txt")]),
    ids=lambda p: p.name,
)
def test_every_released_link_and_record_opens_when_pasted(path):
    page = FakePage().open("import").enter("import-text", path.read_text("utf-8"))
    assert (page.session.dialog, page.session.context.notices) == (None, {})
    assert page.phase != "setup"
