"""What people bring: our formats as chats, editors and hands leave them."""

import json

import pytest

from fake_page import SAMPLES
from twelve_chips.formats.address import read_address
from twelve_chips.formats.backup import read_backup_match, read_entry
from twelve_chips.formats.pasted import read_pasted
from twelve_chips.formats.reading import NESTING_LIMIT, Refusal, clean_name, versioned_json

BROUGHT = SAMPLES.parent / "brought"
HISTORY = (SAMPLES / "history-1.json").read_text(encoding="utf-8")
(PAST,) = json.loads(HISTORY)["matches"]
QUERY = "?players=3&seed=7&bots=hard,hard"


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
        with pytest.raises(Refusal, match="deeper than the limit of 20"):
            read_pasted(text)


@pytest.mark.parametrize("time", ["2026-13-45T99:00:00", "2026-02-30T10:00:00"])
def test_an_impossible_time_is_not_imported_but_one_already_stored_opens(time):
    with pytest.raises(Refusal, match=f"Match 1 .*{time}.* is not a time"):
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
