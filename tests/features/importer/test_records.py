import quopri
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzing import damaged, quick, value_or_refusal
from stored import sample
from twelve_chips import Match
from twelve_chips.features.importer.past_match import read_backup_match
from twelve_chips.features.importer.pasted import FILE_LIMIT, read_import
from twelve_chips.i18n import Words
from twelve_chips.records.link_search import RECORD_LIMIT
from twelve_chips.records.text.line import TEXT_LINE_LIMIT
from twelve_chips.records.validation import InputError


def read_pasted(source):
    return read_import(source).found


TEXT, LINK = sample("record-1.txt"), sample("match-link-1.txt").strip()
RECORD = read_pasted(TEXT).record


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        "\ufeff" + TEXT,
        TEXT.replace("\n", "  \n\n\t"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace(" ", "  "),
        TEXT.upper().replace("АНЯ", "Аня"),
        TEXT.lower().replace("аня", "Аня"),
        textwrap.indent(TEXT, "> "),
        f"Look at this:\n```\n{TEXT}```\nSee you",
        f"«{TEXT.strip()}»",
        f'"{TEXT.strip()}"',
        f"```{TEXT.strip()}```",
        "\u200b\u00ad".join(textwrap.wrap(LINK, 20)),
        f"  {LINK}.\n",
        f"Look <{LINK}>, it is good",
        f"({LINK})",
        f"{LINK} and more words",
        LINK.upper(),
        LINK.replace("#m=", "%23m%3D"),
        LINK[LINK.index("#") + 1 :],
        "\r\n".join(textwrap.wrap(LINK, 30)),
        "\n".join(f"> > {line}" for line in textwrap.wrap(LINK, 33)),
        "%20".join(textwrap.wrap(LINK, 40)),
        quopri.encodestring(LINK.encode()).decode(),
    ],
    ids=range(25),
)
def test_a_record_reads_the_same_as_people_paste_it(text):
    assert read_pasted(text).record == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_record_reads_the_same_as_editors_save_it(encoding):
    assert read_pasted(TEXT.encode(encoding)).record == RECORD


def test_a_record_or_link_cut_anywhere_says_so():
    for end in range(TEXT.index("\n"), len(TEXT.removesuffix("\n\nEnd\n"))):
        with pytest.raises(InputError, match=r"cut off at line \d+"):
            read_pasted(TEXT[:end])
    for end in range(LINK.index("=") + 1, len(LINK)):
        with pytest.raises(InputError, match="cut off"):
            read_pasted(LINK[:end])


HEAD = TEXT[: TEXT.index("Trick 1")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello", "not a Twelve Chips record"),
        ('{"version": 1}', "not a Twelve Chips record"),
        (TEXT.replace("record 1", "record 5"), "Line 1: .* newer"),
        (TEXT.replace("Players: 3", "Players: 5"), "Line 2: “5”"),
        (TEXT.replace("bust", "wizard"), "Line 3: “wizard”"),
        (TEXT.replace("Аня", "я" * 21), "Line 4: .* at most 20"),
        (TEXT.replace("5 6 11 12 /", "5 6 11 11 /", 1), "Line 8: this deal is impossible"),
        (HEAD + "Trick 1: 12 5 1 / 5 1 12\nEnd", "Line 10, move 1: seat 3 has no 12"),
        (HEAD + "Trick 1: 2 5 1 / 2 5 1\nEnd", "Line 10, move 4: 2 is blue"),
        (HEAD + "Trick 1: 2 5 1 / 9 2 1\nEnd", "Line 10, move 4: there is no 9"),
        (HEAD + "Trick 1: 2 five\nEnd", "Line 10: “five”"),
        (HEAD + "Trick 1: 2 5\nTrick 2: 1\nEnd", "Line 10: a trick has 6 moves"),
        (HEAD + "Trick 2: 2 5 1\nEnd", "Line 10: expected “Trick 1”"),
        (HEAD + "Round 2: 1\nEnd", "Line 10: a new round starts before"),
        (LINK.replace("#m=1", "#m=5"), "newer"),
        (LINK[:-9] + LINK[-9:][::-1], "damaged"),
        (TEXT + " " * RECORD_LIMIT, "limit of 100000"),
        ("{" + " " * FILE_LIMIT, "limit of 20 MB"),
        (sample("history-1.json")[:-20], "Line 2: the file is cut off"),
        (sample("history-1.json").replace('"version":1', '"version":2'), "newer"),
    ],
    ids=range(21),
)
def test_a_refusal_names_the_cause(text, message):
    with pytest.raises(InputError, match=message) as caught:
        read_pasted(text)
    assert Words("ru").of(caught.value.phrase) != str(caught.value)


@settings(quick, max_examples=600)
@given(st.one_of(st.text(), *map(damaged, (TEXT, LINK, sample("history-1.json")))))
def test_pasted_text_gives_a_value_or_our_error(text):
    def read(text):
        found = read_pasted(text)
        if isinstance(found, list):
            return [read_backup_match(match, 1) for match in found]
        return Match.from_record(found.record)

    value_or_refusal(read, text)


def test_a_history_file_reads_the_same_from_a_chat_or_an_editor():
    clean = sample("history-1.json")
    texts = clean, f"```json\n{clean}```", "\ufeff" + clean.replace("25T10", "25 10")
    assert len({read_backup_match(read_pasted(text)[0], 1) for text in texts}) == 1
    with pytest.raises(InputError, match=r"Match 1 .* is not a time"):
        read_backup_match(read_pasted(clean.replace("2026-12-25", "25.12.2026"))[0], 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("Seat 1", "Daily: soon\nSeat 1"), "Line 4: “soon” is not a date"),
        (TEXT.replace("Seat 1", "Tokens: 3 0 0\nSeat 1"), "Line 4: .* tokens from 0 to 2"),
        (TEXT.replace("\nEnd", "Trick 11: 1\nEnd"), "move 1: the round is already over"),
        (TEXT.replace("\nEnd", "Round: 1\nEnd"), "after the match is over"),
        (HEAD + "Trick 1: 2\n" * (TEXT_LINE_LIMIT + 1), f"limit of {TEXT_LINE_LIMIT} lines"),
    ],
    ids=range(5),
)
def test_a_record_that_says_too_much_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_pasted(text)
