"""What it takes to add or delete a part of the game, tried on a copy of the source."""

import ast
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import twelve_chips
from twelve_chips.app.routes import FEATURES

SOURCE = Path(twelve_chips.__file__).parent
# The page opens on one of the first two, and its loading page shows the third.
NEEDED = ("home", "table", "rules")
# The tests' seeded luck does not reach another process.
PRELUDE = """
import os, random
os.urandom = random.Random(0).randbytes
from fake_page import FakePage
"""


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SOURCE, tmp_path / "twelve_chips")


def change_line(file, old, new):
    text = file.read_text("utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), "utf-8")


def add_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def run(copy, code):
    paths = os.pathsep.join([str(copy.parent), *sys.path])
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + code],
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", [name for name in FEATURES if name not in NEEDED])
def test_a_feature_is_deleted_with_its_folder_and_one_line(copy, name):
    shutil.rmtree(copy / "features" / name)
    change_line(copy / "app/routes.py", f'    "{name}",\n', "")
    run(
        copy,
        """
from twelve_chips.site.build import builder, features
from twelve_chips.services import tasks
from walk import walk
features.feature_values()
page = FakePage("players=2&bots=easy&seed=3&speed=instant").play_until("match-over")
tasks.SLICE_SECONDS = 0  # The walk leaves each screen before a bot or the coach has done.
assert len(walk(page, 60)) > 1
""",
    )


def test_a_screen_is_its_folder_and_one_line(copy):
    add_files(
        copy / "features/about",
        {
            "__init__.py": """
from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem
FEATURE = Feature(screens=("about",), menu=(MenuItem("about", icon="rules"),))
""",
            "routes.py": """
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.parts import dialog
class About(Dialog):
    def draw(self, words):
        return dialog(words, "about", words("about"), words("about.text"))
def handle(message, navigator):
    navigator.show(About())
""",
            "words/en.toml": '"about.text" = "Twelve of them"\n[start]\n"about" = "About"',
        },
    )
    change_line(copy / "app/routes.py", '    "rules",\n', '    "rules",\n    "about",\n')
    run(copy, 'assert "Twelve of them" in FakePage().open("more").press("open", "about").html')


def test_a_level_is_its_folder_and_one_line(copy):
    add_files(
        copy / "bots/greedy",
        {
            "__init__.py": "def greedy(view, chance):\n yield\n return view.legal_moves()[-1]",
            "words/en.toml": '[start]\n"level.greedy" = "Greedy"\n"about.greedy" = "Big"',
        },
    )
    line = '        Level("greedy", 7, "greedy", temper="eager"),\n'
    change_line(copy / "bots/levels.py", '        Level("easy"', line + '        Level("easy"')
    run(
        copy,
        """
page = FakePage("speed=instant").open("lineup").enter("player.1", "greedy").press("continue")
assert "Greedy" in page.html
played = page.play_until("match-over").match.record
assert page.open("history").press("review-past", 0).top.record == played
""",
    )


def test_a_language_is_its_files_and_one_line(copy):
    for file in copy.rglob("words/en.toml"):
        text = file.read_text("utf-8").replace('"Play"', '"Jouer"')
        file.with_name("fr.toml").write_text(text, "utf-8")
    line = '    "fr": Language("Français", lambda count: int(count > 1)),\n'
    change_line(copy / "i18n/languages.py", '    "ru":', line + '    "ru":')
    run(
        copy,
        """
page = FakePage("lang=fr-CA")
assert "Jouer" in page.html
assert page.session.context.words("players", n=0) == "0 player"
""",
    )


def test_no_class_name_is_used_twice():
    names = Counter(
        node.name
        for file in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
