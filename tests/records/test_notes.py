"""Comments and questions, in the text record and in links."""

import textwrap
import zlib
from base64 import b32hexencode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fake_page import SAMPLES
from twelve_chips import Match
from twelve_chips.features.importer.pasted import read_import
from twelve_chips.i18n import Words
from twelve_chips.records import link as links
from twelve_chips.records.link import MATCH, POSITION, Link, write_fragment
from twelve_chips.records.link_search import find_link
from twelve_chips.records.notes import (
    COUNT_LIMIT,
    LINE_LIMIT,
    NOTE_LIMIT,
    TOTAL_LIMIT,
    Moment,
    Notes,
    Question,
    checked_note,
    checked_notes,
)
from twelve_chips.records.text.writer import write_text
from twelve_chips.records.validation import InputError


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


RECORD = read_import(sample("record-1.txt")).found.record
REPLAY = Link(
    MATCH,
    RECORD,
    Notes(
        {
            Moment(0, 0): "Two high blue chips: a hand that wins tricks.",
            Moment(1, 1): "Почему 12?\n\nЧтобы выиграть взятку 👩\u200d💻",
            Moment(1, 10): "A red chip must be taken first.",
        },
        start=Moment(1, 7),
        seat=0,
    ),
)
ASKED = Link(
    POSITION,
    RECORD.until(1, 6),
    Notes(
        questions={
            Moment(1, 6): Question(
                "You have banked 12. Which chip do you lead?",
                {1: "Слишком осторожно.", 8: "Right!\nIt comes straight back."},
                keeps_hands=True,
            )
        }
    ),
)
MOMENTS = [
    Moment(index, moves)
    for index, each in enumerate(RECORD.rounds)
    for moves in range(len(each.moves) + 1)
]
quick = settings(max_examples=120, derandomize=True, deadline=None, database=None)
LOOKALIKES = (
    *("\n", "\r\n", " ", "\t", ":", "> ", "**", "\\n", "<br>", "&amp;", "=D0", "\u200f", "ъ", "."),
    *("End", "Trick 2: 1 2 3", "Round 1: 1", "Twelve Chips record 9", "Players: 2", "#m=1"),
    *('{"format":"twelve-chips-history"', "Content-Transfer-Encoding: quoted-printable"),
)
texts = st.lists(st.text(max_size=6) | st.sampled_from(LOOKALIKES), max_size=6).map("".join)


@st.composite
def annotated(draw):
    end = draw(st.integers(0, len(MOMENTS) - 1))
    record, moments = RECORD.until(*MOMENTS[end]), st.sampled_from(MOMENTS[: end + 1])
    questions = {}
    for moment in draw(st.lists(moments, max_size=2)) + [MOMENTS[end]] * draw(st.booleans()):
        if legal := Match.from_record(record.until(*moment)).round.legal_moves():
            answers = draw(st.dictionaries(st.sampled_from(legal), texts))
            questions[moment] = Question(draw(texts), answers, draw(st.booleans()))
    comments = draw(st.dictionaries(moments, texts, max_size=4))
    start, seat = draw(st.none() | moments), draw(st.none() | st.integers(0, 2))
    title = draw(st.just("") | texts.map(lambda text: text[:60]))
    return Link.of(record, Notes(comments, start, seat, questions, title))


def both_ways(link):
    return write_text(link.record, link.notes), write_fragment(link)


@quick
@given(annotated())
def test_any_notes_come_back_from_text_and_from_a_link(link):
    clean = link._replace(notes=checked_notes(link.notes, link.record))
    for written in both_ways(link):
        found, notices, left_out = read_import(written)
        assert (found, notices, left_out or []) == (clean, [], [])


def test_a_note_loses_only_control_codes_and_spaces_at_line_ends():
    kept = "<b>&amp;</b> \\n\n\n  שלום\u200f\t漢字 👩\u200d💻 e\u0301"
    assert checked_note(kept) == kept
    assert checked_note(" a\x00\ud800 \r\nb\u2028c\n") == "a\nb\nc"


def test_without_notes_the_released_formats_are_written_byte_for_byte():
    link = Link(MATCH, RECORD, Notes({Moment(0, 1): " \n"}))
    text, fragment = both_ways(link)
    assert text == sample("record-1.txt")
    assert sample("match-link-1.txt") == f"https://games.example/chips/{fragment}\n"


def test_the_samples_of_version_2_open_whole():
    for link, text, address in (
        (REPLAY, "record-2.txt", "match-link-2.txt"),
        (ASKED, "question-2.txt", "position-link-2.txt"),
    ):
        assert read_import(sample(text))[:2] == read_import(sample(address))[:2] == (link, [])
        assert find_link(sample(address).upper()) == link
        assert write_text(link.record, link.notes) == sample(text)


@pytest.mark.parametrize("link", [REPLAY, ASKED])
def test_notes_survive_quoting_and_wrapping_and_are_never_silently_cut(link):
    text, fragment = both_ways(link)
    wrapped = "\n".join(textwrap.fill(line, 40) for line in text.splitlines())
    for brought in wrapped, "\n".join(textwrap.wrap(fragment, 30)):
        assert read_import(textwrap.indent(brought, "> "))[:2] == (link, [])
    for written in text.rstrip(), fragment:
        for end in range(25, len(written), 3):
            with pytest.raises(InputError, match="cut off"):
                read_import(written[:end])


def test_notes_may_be_typed_in_russian():
    typed = write_text(ASKED.record).replace("Seat 1", "Начало: раунд 2\nГлазами: Аня\nSeat 1")
    typed = typed.replace("End", "Комментарий: ну\nВопрос: как?\nОтвет 8: так\nКонец")
    notes = Notes(
        {Moment(1, 6): "ну"}, Moment(1, 0), 0, {Moment(1, 6): Question("как?", {8: "так"})}
    )
    assert read_import(typed).found.notes == notes


def test_the_manual_s_records_open():
    manual = (SAMPLES.parents[2] / "docs/records.md").read_text(encoding="utf-8")
    plain, typed, noted = (read_import(block) for block in manual.split("```")[1:6:2])
    assert plain.found.record == RECORD.until(0, 9)
    assert typed.found.record.rounds == noted.found.record.rounds
    assert write_text(*noted.found[1:]).strip() in manual
    assert plain.notices == typed.notices == noted.notices == []


def comments(*texts):
    return Notes(dict(zip(MOMENTS, texts, strict=False)))


def test_the_most_that_the_limits_allow_fits_both_formats():
    size = TOTAL_LIMIT // COUNT_LIMIT
    rare = (chr(0x20000 + step * 7919 % 40_000) for step in range(TOTAL_LIMIT))
    dense = ["".join(next(rare) for _ in range(size)) for _ in range(COUNT_LIMIT)]
    tall = ["\n".join("я" * LINE_LIMIT).ljust(size, "я")] * COUNT_LIMIT
    for texts in dense, tall, ["я" * NOTE_LIMIT]:
        link = Link(MATCH, RECORD, comments(*texts))
        for written in both_ways(link):
            assert read_import(written).found == link


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        (comments("я" * (NOTE_LIMIT + 1)), "at most 1000 characters"),
        (comments("я\n" * (LINE_LIMIT + 1)), "at most 30 lines"),
        (comments(*"я" * (COUNT_LIMIT + 1)), "at most 100 comments"),
        (comments(*["я" * NOTE_LIMIT] * 10, "я"), "at most 10000 characters"),
        (Notes({Moment(0, 37): "я"}), "no such move"),
        (Notes(start=Moment(3, 0)), "no such move"),
        (Notes(seat=3), "no such move or seat"),
        (Notes(questions={MOMENTS[-1]: Question()}), "a move still to be made"),
    ],
    ids=range(8),
)
def test_notes_past_a_limit_or_out_of_place_are_neither_written_nor_read(
    notes, message, monkeypatch
):
    for write in write_text, links.write_code:
        with pytest.raises(InputError, match=message):
            write(RECORD, notes)
    with monkeypatch.context() as unchecked:
        unchecked.setattr(links, "checked_notes", lambda notes, _: notes)
        fragment = write_fragment(Link(MATCH, RECORD, notes))
    with pytest.raises(InputError, match=message) as caught:
        find_link(fragment)
    assert Words("ru").of(caught.value.phrase) != str(caught.value)


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ("Which", "я" * NOTE_LIMIT, "Line 21. .* at most 1000 characters"),
        ("Answer 1:", "Answer 2:", "Line 22. 2 is not a possible answer here. Possible: 1, 7, 8"),
        ("Round 2", "Question: so?\nRound 2", "Line 17. A question needs a move"),
        ("Trick 2: 11", "Comment 7: so\nTrick 2: 11", "Line 11. The record has no such move"),
        ("Seat 1", "Start: round 3\nSeat 1", "Line 4. The record has no such move"),
        ("Seat 1", "Point of view: 4\nSeat 1", "Line 4: “4”"),
        ("kept", "lost", "Line 25: “lost”"),
    ],
    ids=range(7),
)
def test_a_fault_in_a_note_names_its_line(before, after, message):
    with pytest.raises(InputError, match=message):
        read_import(sample("question-2.txt").replace(before, after))


def link_holding(plain):
    body = links._parts(links.write_code(ASKED.record))[1]
    tail = b32hexencode(zlib.compress(plain, wbits=-15)).decode().rstrip("=").lower()
    code = f"2{links._in_digits(len(body), 2)}{links._in_digits(len(tail), 4)}{body}{tail}"
    return f"#m={code}{links._check_of(code)}"


def test_a_link_that_swells_past_the_limits_is_refused():
    assert find_link(link_holding(b"\0\1\0\0\xffaa")).notes == comments("aa")
    with pytest.raises(InputError, match="damaged"):
        find_link(link_holding(b"\0\1\0\0\xff" + b"a" * 10_000_000))


@settings(quick, max_examples=400)
@given(st.lists(st.sampled_from([0, 1, 2, 3, 8, 40, 97, 208, 255]), max_size=12).map(bytes))
def test_a_link_with_a_right_check_and_any_notes_gives_sound_ones_or_our_error(plain):
    with suppress(InputError):
        link = find_link(link_holding(plain))
        assert find_link(write_fragment(link)) == link
