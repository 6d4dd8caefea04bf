import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

import twelve_chips
from fake_page import FakePage
from twelve_chips.i18n import Words, language, phrase
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.narration import victory


def fields(pattern):
    return {name for _, name, _, _ in Formatter().parse(pattern) if name}


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("part", ["WORDS", "LOADER", "POSTER"])
def test_every_language_says_the_same_things_in_its_own_plural_forms(code, part):
    english, other = getattr(language("en"), part), getattr(language(code), part)
    forms = len({language(code).plural_form(count) for count in range(200)})
    assert english.keys() == other.keys()
    for key, pattern in english.items():
        assert fields(pattern) == fields(other[key]), key
        assert other[key].count("|") + 1 == (forms if "|" in pattern else 1), key


def test_a_language_is_one_file_and_is_loaded_only_when_used(tmp_path):
    copy = shutil.copytree(Path(twelve_chips.__file__).parent, tmp_path / "twelve_chips")
    english = (copy / "i18n/en.py").read_text("utf-8")
    french = english.replace("count != 1", "count > 1").replace('"English"', '"Français"')
    (copy / "i18n/fr.py").write_text(french, "utf-8")

    def run(code):
        command = [sys.executable, "-c", code]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.split()

    index = "twelve_chips/i18n/index.py"
    run(
        "from twelve_chips.site.build.bytecode import game_sources as sources;"
        f"text = sources()[{index!r}]; open({index!r}, 'w', encoding='utf-8').write(text)"
    )
    assert run(
        "import sys; from twelve_chips.i18n import LANGUAGES, Words;"
        "print(Words('fr')('players', n=0), *LANGUAGES);"
        "print(*(code for code in LANGUAGES if f'twelve_chips.i18n.{code}' in sys.modules))"
    ) == ["0", "player", "en", "fr", "ru", "fr"]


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
