"""What the page does with what people bring."""

import pytest

from fake_page import SAMPLES, FakePage
from stored import sample
from twelve_chips.features.importer.pasted import HEAD_BYTES
from twelve_chips.ui.actions import Close, File, OpenFile

TWO = (SAMPLES.parent / "brought/two-records.txt").read_text(encoding="utf-8")
QUERY = "?players=3&seed=7&bots=easy,easy"


def test_what_was_read_is_shown_first_and_the_text_can_be_mended():
    text = sample("record-2.txt").replace("Scoring: bust", "Scorng: <halve>")
    page = FakePage().open("import").enter("import-text", text)
    for said in ("Аня, ", ">3<", "does not say how to score", "Scorng: &lt;halve>"):
        assert said in page.html
    assert "left out: 1." in page.html
    assert "Scorng: &lt;halve>" in page.press("change-text").html
    page.enter("import-text", TWO)
    assert "Only the first record was opened" in page.html
    assert "Scorng" not in page.html
    assert len(page.press("open-read").top.record.rounds) == 3


def test_a_record_goes_into_the_history_only_when_asked_and_only_once():
    page = FakePage().open("import").enter("import-text", sample("question-2.txt"))
    assert "keeps only finished matches" in page.html
    assert "add-to-history" not in page.html
    for day, said in ((25, "has been added"), (26, "in History already")):
        page.day = day
        page.act(Close()).open("import").enter("import-text", sample("record-1.txt"))
        assert "does not add it to History" in page.html
        assert len(page.storage.named("history:")) == day - 25
        assert said in page.press("add-to-history").html
        assert len(page.storage.named("history:")) == 1


@pytest.mark.parametrize(
    ("start", "said", "is_read"),
    [
        (bytes(range(256)), "too large for a record", False),
        (b"%PDF", "formatted document", False),
        (sample("history-1.json").encode(), "1 match added", True),
        (sample("history-1.json").encode("utf-16"), "1 match added", True),
    ],
    ids=range(4),
)
def test_a_large_file_is_read_only_if_it_starts_as_a_history_does(start, said, is_read):
    data, asked = start + " ".encode("utf-16-le" if start[0] == 255 else "ascii") * 500_000, []

    def read(size, done):
        asked.append(size)
        done(data[:size])

    assert said in FakePage().open("import").act(OpenFile(File(len(data), read))).html
    assert asked == [HEAD_BYTES] + [len(data)] * is_read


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
    page = FakePage().open("import").act(OpenFile(File(10, lambda _, done: done(None))))
    assert "could not read that file" in page.html


@pytest.mark.parametrize(
    "path",
    sorted([*SAMPLES.glob("*-link-*.txt"), *SAMPLES.glob("record-*.txt")]),
    ids=lambda p: p.name,
)
def test_every_released_link_and_record_opens_when_pasted(path):
    page = FakePage().open("import").enter("import-text", path.read_text("utf-8"))
    if path.name.startswith("record"):
        assert "Every line was read" in page.html
        page.press("open-read")
    assert (page.session.dialog, page.session.context.notices) == (None, {})
    assert page.phase != "setup"
