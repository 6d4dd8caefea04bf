import re
from collections import Counter
from string import Formatter

import pytest

from fake_page import FakePage
from twelve_chips.i18n import Words, phrase
from twelve_chips.i18n.files import word_files
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.narration import victory


def fields(pattern):
    return {name for _, name, _, _ in Formatter().parse(pattern) if name}


def flat(table):
    tables = {"": table} | {name: each for name, each in table.items() if isinstance(each, dict)}
    return {
        (name, key): text
        for name, each in tables.items()
        for key, text in each.items()
        if isinstance(text, str)
    }


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_says_the_same_things_in_its_own_plural_forms(code):
    forms = len({LANGUAGES[code].plural_form(count) for count in range(200)})
    files = word_files(code)
    assert files.keys() == word_files("en").keys()
    for folder, table in word_files("en").items():
        english, other = flat(table), flat(files[folder])
        assert english.keys() == other.keys(), folder
        for key, pattern in english.items():
            assert fields(pattern) == fields(other[key]), key
            assert other[key].count("|") + 1 == (forms if "|" in pattern else 1), key


def test_no_key_stands_in_two_folders():
    keys = Counter(
        key
        for table in word_files("en").values()
        for name, key in flat(table)
        if name in ("", "start")
    )
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("tag", ["ru", "ru-RU", "RU_ru", "ru-Cyrl-BY"])
def test_a_language_tag_is_read_as_its_language(tag):
    page = FakePage(f"lang={tag}")
    assert "Играть" in page.html
    assert "data-notice" not in page.html


@pytest.mark.parametrize(
    ("count", "form"),
    [
        (0, "жетонов"),
        (1, "жетон"),
        (2, "жетона"),
        (5, "жетонов"),
        (11, "жетонов"),
        (21, "жетон"),
        (24, "жетона"),
        (112, "жетонов"),
    ],
)
def test_russian_plurals(count, form):
    assert Words("ru")("tokens", n=count) == f"{count} {form}"


def test_lists_halves_and_the_second_person():
    assert Words("en")("shared.round", names=["A", "B", "C"]) == "A, B and C share the round!"
    assert Words("ru")("fate.halve", score=21.5) == "пополам: 21,5"
    shared = victory("match", [0, 1], ["Аня", phrase("you")])
    assert Words("ru").of(shared) == "Вы и Аня делите победу в партии!"
    assert Words("en")("did.play", who=phrase("you"), chip=7) == "You play 7."
    assert Words("en")("did.play", who="שרה", chip=7) == "\u2068שרה\u2069 plays 7."


def test_a_name_is_never_markup_or_a_pattern():
    page = FakePage().open("lineup").enter("name.0", '<b>"{chip}|\u202e').press("continue")
    while page.phase != "round-over":
        page.push()
        assert '<b>"' not in page.html
        assert "&lt;b>&quot;{chip}|<" in page.html


def test_a_counted_phrase_has_plural_forms_and_never_reads_last_1_or_all_1():
    for table in word_files("en").values():
        for key, pattern in flat(table).items():
            assert ("{n}" in pattern) == ("|" in pattern), key
            assert not re.search(r"(?i)\b(last|first|next|all) \{n\}", pattern.split("|")[0]), key


@pytest.mark.parametrize("name", ["שלום", "\ufeb3\ufefc\ufee1", "\U0001e900"])
def test_each_right_to_left_name_is_set_apart_from_the_line_round_it(name):
    apart = f"\u2068{name}\u2069"
    assert Words("en").of([name, name, "Bo"]) == f"{apart}, {apart} and Bo"
    assert Words("en")("sentences", first=[name, "Bo"], second=name) == f"{apart} and Bo {apart}"
