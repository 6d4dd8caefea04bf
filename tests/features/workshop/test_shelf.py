"""Keeping bots, and bringing them in as files and links."""

import re

import pytest

from fake_page import SAMPLES, FakeStorage
from fake_workshop import FakeWorkshop
from twelve_chips.features.workshop.bot_text import write_fragment
from twelve_chips.features.workshop.steps import STEPS

CODE = "# Привет\ndef choose(view):\n    return view.legal_moves()[-1]\n"
KEY = "twelve-chips:workshop:bot:1"


@pytest.fixture
def shop():
    return FakeWorkshop().settle()


def test_each_change_outlives_a_reload_and_no_button_overwrites_a_bot(shop):
    shop.type(CODE).enter("bot-name", "<Robo>").press("new-bot").press("new-bot")
    for number, code in enumerate(STEPS, 1):
        assert shop.press("show-step", number).press("try-step").code == code
    shop = shop.press("try-step").reloaded()
    assert shop.code == STEPS[-1]
    assert shop.names == ["<Robo>", "My bot", "My bot 2", *(f"Step {n}" for n in range(1, 6))]
    key = re.search(r'value="(\d+)">&lt;Robo>', shop.html)[1]
    assert shop.enter("bot", key).code == CODE
    assert shop.press("save-bot").downloads == {"-Robo-.py": CODE}


def test_the_first_change_asks_the_browser_to_keep_its_storage(shop):
    assert not shop.asked_to_persist
    assert shop.type(CODE).asked_to_persist


def test_deleting_asks_first_and_leaves_a_bot_to_work_on(shop):
    assert shop.type(CODE).press("delete-bot").press("close").code == CODE
    assert shop.press("delete-bot").press("agree").reloaded().code == STEPS[0]


def test_two_tabs_on_one_bot_lose_neither_text(shop):
    other = FakeWorkshop(storage=shop.storage).settle()
    shop.type("one")
    assert "in another tab" in other.type("two").html
    assert {bot.code for bot in shop.reloaded().workshop.shelf.bots.values()} == {"one", "two"}


def test_with_no_storage_it_says_so_and_still_edits():
    storage = FakeStorage()
    storage.is_denied = True
    shop = FakeWorkshop(storage=storage).type("one").type(CODE).press("save-bot")
    assert (shop.downloads, shop.names) == ({"My bot.py": CODE}, ["My bot"])
    assert 'data-notice="cannot-save"' in shop.html


def test_the_stored_samples_open():
    shop = FakeWorkshop(storage=FakeStorage({KEY: (SAMPLES / "bot-1.json").read_text("utf-8")}))
    assert (shop.code, shop.names, "ws-rung beaten" in shop.html) == (CODE, ["Робо"], True)
    shop = FakeWorkshop(fragment=(SAMPLES / "shared-bot-1.txt").read_text().strip())
    assert (shop.code, shop.names) == (CODE, ["Робо"])


@pytest.mark.parametrize("text", ["{", '{"version":1,"name":1}', '{"version":2}'])
def test_a_stored_bot_that_cannot_be_read_is_left_alone(text):
    shop = FakeWorkshop(storage=FakeStorage({KEY: text})).type(CODE)
    assert (shop.storage[KEY], 'data-notice="kept-' in shop.html) == (text, True)


@pytest.mark.parametrize(
    "content", [CODE.encode(), CODE.encode("utf-8-sig"), CODE.replace("\n", "\r\n").encode()]
)
def test_a_file_opens_as_a_bot_of_its_own(shop, content):
    assert shop.drop({"Аня.PY": content}).code == CODE
    assert shop.names == ["My bot", "Аня"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.py": CODE.encode("cp1251")}, "a.py: This is not text in UTF-8"),
        ({"a.py": "x = 1".encode("utf-16-le")}, "not text in UTF-8"),
        ({"a.docx": CODE}, "ends in .py"),
        ({"a.py": None}, "could not read"),
        ({"a.py": "#" * 100_001}, "at most 100000 characters"),
        ({f"{number}.py": "" for number in range(41)}, "at most 40"),
    ],
)
def test_a_file_that_is_no_bot_is_refused_with_the_cause(shop, files, words):
    assert words in shop.drop(files).html
    assert (shop.code, shop.names) == (STEPS[0], ["My bot"])


def test_text_past_the_limit_is_refused(shop):
    assert "at most 100000" in shop.tell("too-long").html


@pytest.mark.parametrize("tail", ["", ").", "%20", "x"])
def test_a_link_shows_its_bot_and_runs_nothing(shop, tail):
    html = shop.type(CODE).press("share-bot").press("copy-bot-link").html
    assert "The link is copied" in html
    fragment = re.search(r"https://games.example/chips/workshop.html(#bot=[\w-]+)<", html)[1]
    other = FakeWorkshop(fragment=fragment + tail).settle()
    assert (other.code, other.state, other.requests) == (CODE, "ready", [])
    assert "came in a link" in other.html
    assert other.reloaded().names == ["My bot"]
    assert other.type("changed").reloaded().code == "changed"


def test_a_long_link_and_a_refused_copy_are_told(shop):
    shop.copy = lambda _, done: done(False)
    assert "may cut it" in shop.type(str([n**7 for n in range(500)])).press("share-bot").html
    assert "did not copy" in shop.press("copy-bot-link").html


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (write_fragment("A", CODE)[:-9], "cut short"),
        ("#bot=", "cut short"),
        ("#bot=1привет", "cut short"),
        ("#bot=2abc", "newer version"),
        (write_fragment("A", "#" * 10**7), "at most 100000"),
    ],
    ids=range(5),
)
def test_a_bad_link_is_told_and_the_workshop_opens(fragment, words):
    shop = FakeWorkshop(fragment=fragment)
    assert (words in shop.html, shop.code) == (True, STEPS[0])


def test_the_sample_shows_what_its_view_holds_in_russian_too():
    shop = FakeWorkshop("lang=ru")
    hands = {
        re.search(r"view.hand</code><samp[^>]*>(.*?)<", shop.press("next-sample").html)[1]
        for _ in range(6)
    }
    assert len(hands) > 1
    assert "Мастерская ботов" in shop.html
