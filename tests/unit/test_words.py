import ast
from pathlib import Path
from string import Formatter

import pytest

import twelve_chips
from fake_page import FakePage
from twelve_chips.app.narration import victory
from twelve_chips.i18n import CATALOGUES, Words, phrase


def fields(pattern):
    return {name for _, name, _, _ in Formatter().parse(pattern) if name}


def test_both_languages_say_the_same_things():
    english, russian = CATALOGUES["en"], CATALOGUES["ru"]
    assert english.keys() == russian.keys()
    for key, pattern in english.items():
        assert fields(pattern) == fields(russian[key]), key
        assert (pattern.count("|"), russian[key].count("|")) in ((0, 0), (1, 2)), key


def test_every_key_that_the_code_names_has_words():
    prefixes = {"phrase": "", "words": "", "Refusal": "refused."}
    named = set()
    for file in Path(twelve_chips.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            prefix = prefixes.get(getattr(getattr(call, "func", None), "id", None))
            if prefix is not None and call.args and isinstance(call.args[0], ast.Constant):
                named.add(prefix + call.args[0].value)
    assert len(named) > 100
    assert named <= CATALOGUES["en"].keys()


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
    assert Words("ru")("tokens", n=count) == f"{count} {form} ПО"


def test_lists_halves_and_the_second_person():
    assert Words("en")("shared.round", names=["A", "B", "C"]) == "A, B and C share the round!"
    assert Words("ru")("fate.halve", score=21.5) == "пополам: 21,5"
    shared = victory("match", [0, 1], ["Аня", phrase("you")])
    assert Words("ru").of(shared) == "Вы и Аня делите победу в партии!"
    assert Words("en")("did.play", who=phrase("you"), chip=7) == "You play 7."
    assert Words("en")("did.play", who="שרה", chip=7) == "\u2068שרה\u2069 plays 7."


def test_a_name_is_never_markup_or_a_pattern():
    page = FakePage().act("edit", 'name.0=<b>"{chip}|\u202e').act("continue")
    while page.phase != "round-over":
        page.push()
        assert '<b>"' not in page.html
        assert "&lt;b>&quot;{chip}|<" in page.html
