"""What people bring: our formats as chats, editors and hands leave them."""

import html
import json
import quopri
import re
import textwrap
from contextlib import suppress

import charset_normalizer
import pytest

from fake_page import SAMPLES
from twelve_chips import Match
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import SCORINGS
from twelve_chips.features.importer.past_match import read_backup_match
from twelve_chips.features.importer.pasted import read_import
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.records.address import read_address
from twelve_chips.records.history_file import read_entry
from twelve_chips.records.link import Link, write_fragment
from twelve_chips.records.text.writer import write_text
from twelve_chips.records.validation import (
    NESTING_LIMIT,
    PLAYERS,
    InputError,
    clean_name,
    versioned_json,
)

BROUGHT = SAMPLES.parent / "brought"
TEXT, LINK, POSITION, HISTORY = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("record-1.txt", "match-link-1.txt", "position-link-1.txt", "history-1.json")
)
LINK = LINK.strip()
CODE = LINK.partition("=")[2]
RECORD = read_import(LINK).found.record
(PAST,) = json.loads(HISTORY)["matches"]
QUERY = "?players=3&seed=7&bots=hard,hard"


def opened(source):
    """The record, and the notices in English."""
    found, notices, _ = read_import(source)
    assert all(Words("ru").of(notice) for notice in notices)
    return found.record, " ".join(map(Words("en").of, notices))


def named(name):
    return RECORD._replace(seats=(Participant(name=name), *RECORD.seats[1:]))


def each_line(pattern, text=TEXT):
    return "\n".join(pattern.format(line) if line else "" for line in text.splitlines())


def cases(**texts):
    return pytest.mark.parametrize("text", texts.values(), ids=texts)


@pytest.mark.parametrize(
    "name",
    ["end-after-each-round", "end-thanks", "bold-title", "lrm-record", "dashes", "bare-name"],
)
def test_a_brought_file_opens_whole(name):
    assert opened((BROUGHT / f"{name}.txt").read_bytes()) == (RECORD, "")


@pytest.mark.parametrize(
    ("name", "record", "notice"),
    [
        ("two-records", RECORD, "Only the first record .* line 42"),
        ("jose-cp1252", named("José"), "guessed to be Windows-1252"),
        ("invisible-name", named(""), "^$"),
    ],
)
def test_a_brought_file_opens_with_what_must_be_said_of_it(name, record, notice):
    found, said = opened((BROUGHT / f"{name}.txt").read_bytes())
    assert found == record
    assert re.search(notice, said)


@cases(
    bold=each_line("**{}**"),
    bold_labels=re.sub(r"(?m)^(.*?:)", r"**\1**", TEXT),
    bold_before_colon=re.sub(r"(?m)^(.*?):", r"__\1__:", TEXT),
    bold_values=re.sub(r": (.*)", r": *\1*", TEXT),
    code=each_line("`{}`"),
    bullets=each_line("• {}"),
    stars=each_line("* {}"),
    headings=each_line("## {}"),
    numbered="\n".join(f"{number}. {line}" for number, line in enumerate(re.findall(".+", TEXT))),
    table=each_line("| {} |").replace(":", " |"),
    cells=TEXT.replace(": ", "\t"),
    hard_breaks=each_line("{}\\"),
    full_stops=each_line("{}."),
    quoted=each_line('"{}",'),
    messages=each_line("[25.12.2026, 10:32] Mum: {}"),
    american_messages=each_line("12/25/26, 10:32 PM - Mum: {}"),
    irc=each_line("<mum> {}"),
    colours=each_line("\x1b[1;32m{}\x1b[0m"),
    isolates=each_line("\u2066{}\u2069\x00"),
    marks_inside=TEXT.replace("r", "r\u200d").replace("1", "\u202a1\u202c"),
    html=each_line("<p>{}</p>").replace(" ", "&nbsp;"),
    html_in_one_line="<div><b>" + TEXT.replace("\n", "<br />") + "</b></div>",
    entities=each_line("&gt; {}").encode("ascii", "xmlcharrefreplace").decode(),
    forum="[quote=Mum][b]" + TEXT.replace("\n", "[/b]\n", 1).strip() + "[/quote]",
    paragraphs=re.sub(r"(?<!\n)\n(?!\n)", " ", TEXT),
    one_line=" ".join(TEXT.split()) + " thanks!",
    wrapped="\n".join(textwrap.fill(line, 24) for line in TEXT.splitlines()),
    string=json.dumps(TEXT),
    mail="Content-Transfer-Encoding: quoted-printable\n\n"
    + quopri.encodestring(TEXT.encode()).decode(),
    subject=f"Subject: Twelve Chips record 1\nPlayers: us!\nRound 2 was close\n\n{TEXT}",
    talk_after=f"{TEXT}Round 2: that was close\nTrick 3: why?\n{LINK}",
    title_and_words=TEXT.replace("record 1", "record 1 from 3 or 4 or 12 days ago"),
    braces=f"{{code}}\n{TEXT}{{code}}",
)
def test_a_record_reads_the_same_through_decoration(text):
    assert opened(text) == (RECORD, "")


def translated(text, **words):
    for english, russian in words.items():
        text = text.replace(english, russian)
    return text


UNTITLED = TEXT.partition("\n")[2]
RUSSIAN = translated(
    UNTITLED,
    **{"Players": "Игроков", "Scoring": "Подсчёт", "bust": "перебор", "Seat": "Игрок"},
    **{"person ": "", "easy": "Новичок", "medium": "бот Любитель", "Round": "Раунд"},
    **{"Leader": "Стартовый игрок", "Trick": "Взятка", "End": "Конец"},
)
SUMS = Match.from_record(RECORD._replace(rounds=RECORD.rounds[:1])).round.result().sums
FIRST_DEAL = "Round 1: 5 6 11 12 / 1 3 7 8 / 2 4 9 10"


@cases(
    russian="12 фишек, суббота\n" + RUSSIAN,
    russian_capitals=RUSSIAN.upper().replace("АНЯ", "Аня"),
    russian_from_a_mac=RUSSIAN.replace("ё", "е\u0308").replace("й", "и\u0306"),
    russian_in_one_line=" ".join(RUSSIAN.split()),
    russian_ordinals=re.sub(r"Взятка (\d+)", r"\1-я взятка", RUSSIAN),
    no_title=UNTITLED,
    no_end=TEXT.replace("End", ""),
    no_count=TEXT.replace("Players: 3\n", ""),
    no_leaders=re.sub(r"Leader.*\n", "", TEXT),
    no_colons=TEXT.replace(":", ""),
    no_slashes=TEXT.replace(" /", ""),
    no_numbers=re.sub(r"(Trick|Round) \d+", r"\1", TEXT),
    no_labels=re.sub(r"Trick (\d+):", r"\1)", TEXT),
    dash_for_colon=TEXT.replace(":", " —"),
    hyphens=re.sub(r"(?<=\d) (?=\d)", "-", TEXT),
    commas=re.sub(r"(?<=\d) (?=\d)", ", ", TEXT).replace(" /", ";"),
    arrows=TEXT.replace("/", "->"),
    verbs=re.sub(r"(Trick.*:)(.*)/", r"\1 played\2, took", TEXT),
    remarks=TEXT.replace("12 1 10\n", "12 1 10 what luck, 12!\n").replace("/ 4 11", "(oh) 4 11"),
    leader_by_name=TEXT.replace("Leader: 1", "Leader: аня").replace("der: 2", "der: seat 2"),
    names_in_a_row=re.sub(r"Seat.*\n", "", TEXT).replace("s: 3", "s: Аня, easy and medium"),
    kinds_in_brackets=TEXT.replace("person Аня", "Аня (human)").replace("easy", "Rex (easy)"),
    another_order=TEXT.replace("Scoring: bust\n", "").replace("medium", "medium\nScoring: Bust"),
    a_line_a_hand=TEXT.replace(
        FIRST_DEAL, "Round 1\neasy: 1 3 7 8\nАня: 5 6 11 12\nSeat 3: 2 4 9 10"
    ),
    bare_hands=TEXT.replace(FIRST_DEAL, "Round 1:\n5 6 11 12\n1 3 7 8\n2 4 9 10"),
    tallies=TEXT.replace("\nRound 2", f"Sums: {SUMS}\nTokens: 0 1 0\nEnd of round 1\nRound 2"),
)
def test_a_record_typed_at_a_table_opens(text):
    assert opened(text) == (RECORD, "")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_record_may_use_the_words_on_the_page(lang):
    words = Words(lang)
    for player in PLAYERS:
        record, _ = opened(TEXT.replace("easy", words(f"level.{player}")))
        assert record.seats[1] == Participant(player)
    for scoring in SCORINGS:
        text = write_text(RECORD.until(0, 3)).replace("bust", words(f"scoring.{scoring}"))
        assert opened(text)[0].rules.scoring == scoring


@pytest.mark.parametrize(
    "name", ["**Bo**", "easy", "<br>End", "A &amp; B", "Trick 1: 2 3", "Bo.", "\\n", "Bo (hard)"]
)
def test_a_name_that_looks_like_decoration_stays(name):
    assert opened(write_text(named(name))) == (named(name), "")


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (TEXT.replace("Scoring: bust\n", ""), "does not say how to score"),
        (TEXT.replace("End", "") + TEXT, "more from line 42"),
        (TEXT + RUSSIAN, "more from line 42"),
        (UNTITLED + TEXT, "more from line 41"),
        (f"{LINK}\n{POSITION}", "more than one link"),
        (f"{POSITION[:-9]} or {LINK}", "more than one link"),
    ],
    ids=range(6),
)
def test_what_is_assumed_or_left_unread_is_said(text, notice):
    record, said = opened(text)
    assert record == RECORD
    assert notice in said


SHORT = write_text(RECORD.until(0, 9))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SHORT.replace("Trick 2", "Trik 2"), "Line 11: expected “Trick 2”"),
        (SHORT.replace("Seat 1", "Tokns: 0 2 0\nSeat 1"), "Line 4: expected"),
        (SHORT.replace("Seat 1", "Scoring: halve\nSeat 1"), "Line 4: “Scoring” is given a second"),
        (SHORT.replace("Seat 2: easy\n", ""), "Line 5: expected “Seat 2”"),
        (SHORT.replace("11 1 4", "11 1O"), "Line 11: “1O”"),
        (SHORT.replace("11 12 / 1", "11 / 12 1"), "Line 8: this deal is impossible"),
        (SHORT.replace("Leader: 3", "Leader: Боря"), "Line 9: “Боря”"),
        (SHORT.replace("11 1 4", "11 1 5") + LINK, "Line 11, move 3"),
        (SHORT.replace("End", ""), "cut off at line 11"),
        (SHORT.replace("End", "") + TEXT, "cut off at line 14"),
        (SHORT.replace(FIRST_DEAL, "Round 1\nБоря: 5 6 11 12"), "Line 8: under it"),
        (TEXT[TEXT.index("Round 2") :], "Line 1: expected “Round 1”"),
        (b"{\\rtf1\\ansi " + TEXT.encode(), "save it as plain text"),
        ("https://games.example/?players=3&amp;seed=x", "seed=x"),
        ("https://blog.example/?p=1234567890123", "not a Twelve Chips record"),
    ],
    ids=range(15),
)
def test_what_could_be_another_match_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read_import(text)


def test_no_lost_line_silently_changes_a_match():
    lines = TEXT.splitlines()
    for index in range(len(lines)):
        with suppress(InputError):
            record, said = opened("\n".join(lines[:index] + lines[index + 1 :]))
            # The record then ends a trick sooner, as one may.
            assert record == RECORD or said or lines[index].startswith("Trick 10")


@pytest.mark.parametrize(
    ("name", "encoding", "is_in_doubt"),
    [
        *(("Аня", encoding, False) for encoding in ("utf-16-le", "utf-16-be", "utf-16")),
        *((name, "utf-8", False) for name in ("می\u200cنا", "שж_★a", "*aЯЯ💻")),
        *((name, "cp1252", True) for name in ("Zoë", "Müller", "Éloïse", "Søren Ås")),
        *((name, "cp1251", True) for name in ("Аня", "Я")),
    ],
)
def test_a_name_survives_its_file_s_encoding(name, encoding, is_in_doubt):
    record, said = opened(write_text(named(name)).encode(encoding))
    assert (record, "guessed" in said) == (named(name), is_in_doubt)


@pytest.mark.parametrize("name", ["Аня", "Bo"])
def test_a_zero_byte_outside_a_name_changes_nothing(name):
    record = named(name).until(0, 9)
    data = write_text(record).encode()
    for at in {*range(len(data))} - {*range(data.index(b"person"), data.index(b"Seat 2"))}:
        assert opened(data[:at] + b"\0" + data[at:])[0] == record, at


@pytest.mark.parametrize("name", ["Аня", "Bo"])
@pytest.mark.parametrize("stray", [b"\xff", b"\x92"])
def test_a_stray_byte_is_refused_or_told_of_as_another_encoding(name, stray):
    data = write_text(named(name).until(0, 9)).encode()
    for at in range(len(data)):
        with suppress(InputError):
            assert "guessed to be Windows-125" in opened(data[:at] + stray + data[at:])[1], at


def test_the_tests_run_the_version_of_the_decoder_that_the_page_gets():
    (wheel,) = (SAMPLES.parents[2] / "assets/vendor").glob("charset_normalizer-*.whl")
    assert wheel.name == f"charset_normalizer-{charset_normalizer.__version__}-py3-none-any.whl"


@cases(
    markdown=f"[our match]({LINK})",
    shortened_caption=f"[{LINK[:45]}…]({LINK})",
    talk=f"Round 2: 12 was a mistake\nTwelve Chips record 1\n{LINK}",
    twice=f"[{LINK}]({LINK})",
    slack=f"<{LINK}|Twelve Chips record 1>",
    anchor=f'<a href="{LINK}">{LINK[:50]}<wbr>{LINK[50:]}</a>',
    forum=f"[url={LINK}]look[/url]",
    escaped=LINK.replace("#", "\\#").replace("=", "\\="),
    entities=LINK.replace("#", "&#35;").replace("=", "&#x3D;"),
    emphasis=LINK.replace(CODE, f"**{CODE}**"),
    redirect="https://out.example/?p=1&to=" + LINK.replace("#m=", "%2523m%253D") + "&n=2",
    marks="\u200e".join(LINK),
    hyphenated="-\n".join(textwrap.wrap(LINK, 40)),
    element=f'<twelve-chips lang="en" link="m={CODE}"></twelve-chips>',
    mail=quopri.encodestring(f"Вот: {LINK}".encode()).decode(),
    beside_an_equals_sign=f"https://blog.example/?view=3D and {LINK}",
    endless_entity=f"&#{'9' * 5000}; {LINK}",
    code_alone=CODE,
    code_in_words=f"Вот код: `{CODE.upper()}`, открой",
    stray=LINK.encode()[:60] + b"\xff" + LINK.encode()[60:],
)
def test_a_link_reads_the_same_through_markup(text):
    assert read_import(text).found == Link("m", RECORD)
    assert "more than one" not in opened(text)[1]


def test_a_code_alone_is_a_position_if_it_was_one():
    assert read_import(POSITION.partition("=")[2]) == read_import(POSITION)
    crowd = RECORD._replace(seats=(Participant(),) * 3)
    with pytest.raises(InputError, match="damaged"):
        read_import(write_fragment(Link("p", crowd)))


@cases(
    words=f"Here {{is}} mine:\n```json\n{HISTORY}```\nBye :-}}",
    quoted=each_line("> {}", HISTORY),
    marks=each_line("\u200e{}\u200f", HISTORY),
    smart_quotes=re.sub(r'"(.*?)"', r"“\1”", HISTORY),
    html="<pre>" + html.escape(HISTORY).replace("\n", "<br>") + "</pre>",
    wrapped=HISTORY.replace(CODE, f"{CODE[:30]}\r\n {CODE[30:]}"),
    markdown=HISTORY.replace("[", "\\[").replace("]", "\\]"),
    edited="// mine\n" + HISTORY.replace('"}\n', '"},\n'),
    indented=json.dumps(json.loads(HISTORY), indent=1, sort_keys=True).replace("\n ", "\n\xa0"),
    stray=HISTORY.encode().replace(b"1211", b"12\xff11"),
    stray_in_a_key=HISTORY.encode().replace(b"code", b"co\xe9de"),
)
def test_a_history_file_reads_the_same_through_decoration(text):
    (match,) = read_import(text).found
    assert read_backup_match(match, 1) == read_backup_match(PAST, 1)


def test_a_second_history_file_is_told_of_and_a_fault_keeps_its_line():
    assert [notice.key for notice in read_import(HISTORY * 2).notices] == ["brought.more"]
    with pytest.raises(InputError, match="Line 4"):
        read_import("Look:\n\n" + HISTORY.replace('","code', " code"))


def test_a_pasted_address_gives_its_table():
    text = f"[Play](https://games.example/{html.escape(QUERY)}), will you?"
    assert read_import(text).found == read_address(QUERY)


@pytest.mark.parametrize(
    "name", ["\u200e\u200f", "\u200d", "\u3164", "\u2800 \u2800", "\ufe0f", "\U000e0041", "\u0301"]
)
def test_a_name_with_nothing_to_see_is_no_name(name):
    assert clean_name(name) == ""


@pytest.mark.parametrize("name", ["👩\u200d💻", "❤\ufe0f", "Jose\u0301", "می\u200cنا", "."])
def test_a_name_keeps_the_marks_that_shape_it(name):
    assert clean_name(name) == name


def test_nesting_is_refused_just_past_its_limit_and_brackets_in_text_do_not_count():
    def nested(depth):
        lists = "[" * (depth - 1) + "]" * (depth - 1)
        return f'{{"version":1,"a":"\\\\","b":"\\"{"]" * 50}","c":"{"[" * 99}","d":{lists}}}'

    assert versioned_json(nested(NESTING_LIMIT), 1)["c"] == "[" * 99
    for text in nested(NESTING_LIMIT + 1), (BROUGHT / "deep-7000.json").read_text():
        with pytest.raises(InputError, match="deeper than the limit of 20"):
            read_import(text)


@pytest.mark.parametrize("time", ["2026-13-45T99:00:00", "2026-02-30T10:00:00"])
def test_an_impossible_time_is_not_imported_but_one_already_stored_opens(time):
    with pytest.raises(InputError, match=f"Match 1 .*{time}.* is not a time"):
        read_backup_match(PAST | {"started": time}, 1)
    stored = PAST | {"version": 1, "started": time, "tokens": [3, 0, 0]}
    assert read_entry(json.dumps(stored)).started == time


@pytest.mark.parametrize(
    "address",
    [
        *(
            QUERY.replace("&", ampersand)
            for ampersand in (
                *("&amp;", "&AMP;", "&amp;amp;", "&amp%3B", "&#38;", "&#038;", "&#x26;"),
                *("&amp;#038;", "%26", "%2526", "%26amp%3B", "\\u0026", "\\&", ";", "?", "&&"),
            )
        ),
        *(QUERY + end for end in (".", ").", "**", "%22%3E", "%E2%80%8E", "/", "?utm_source=x")),
        QUERY.replace("&", "%26").replace("=", "%3D").replace(",", "%2C"),
        QUERY.replace("&", "&#038;") + "#comments",
        QUERY.replace("seed", "se%C2%ADed"),
        QUERY.replace(",", ";"),
        QUERY.upper(),
        "?" + QUERY,
        QUERY + "&from=https%3A%2F%2Fblog.example%2F%3Fa%3D1%26players%3D4",
    ],
)
def test_an_escaped_address_starts_the_same_table(address):
    query, mark, fragment = address.partition("#")
    assert read_address(query, mark + fragment)[:5] == read_address(QUERY)[:5]
    assert read_address(QUERY).starts


def test_an_escaped_address_tells_which_names_to_take_out_of_it():
    assert read_address("?players=3&amp;seed=7&amp;other=1").garbled == ("amp;seed",)


@pytest.mark.parametrize("value", ["12...", "12…", "1;2", "7+and+more"])
def test_a_seed_that_was_cut_short_or_run_on_is_named(value):
    (problem,) = read_address(f"?players=3&amp;seed={value}").problems
    assert problem.args["name"] == "seed"
