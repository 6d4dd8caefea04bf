import re

import pytest

from fake_page import FakePage
from stored import sample
from twelve_chips.app.routes import FEATURES
from twelve_chips.ui.actions import Close
from walk import offered

SOLO = "players=2&bots=easy&seed=7"
POSITION = "#" + sample("position-link-1.txt").strip().rpartition("#")[2]


class WellEquipped(FakePage):
    relays = ("wss://relay.example",)
    single_file_url = FakePage.site_url + "twelve-chips.html"
    offline_ready = update_ready = can_vibrate = True


def controls(page):
    return re.findall(r"<(?:button|a|input|select) ", page.html.partition('id="dialog"')[2])


@pytest.mark.parametrize(
    ("query", "fragment", "count"),
    [("", "", 5), (SOLO, "", 8), ("", POSITION, 8), ("players=2&bots=", "", 7)],
)
def test_the_menu_opens_with_at_most_eight_controls(query, fragment, count):
    assert len(controls(WellEquipped(query, fragment).settle().open("menu"))) == count <= 8


def reached(start, taps):
    """What can be pressed on the last of so many taps, going through the menus and tabs alone."""
    found, paths = set(), [()]
    for _ in range(taps):
        further = []
        for path in paths:
            page = start()
            for action in path:
                page.act(action)
            for action in set(offered(page.tree)) - found:
                found.add(action)
                if action.name == "open" and action.value in (
                    "menu",
                    "more",
                    "home",
                    "settings",
                    "history",
                ):
                    further.append((*path, action))
        paths = further
    return {each.value if each.name in ("open", "show-tab", "set") else each.name for each in found}


def test_every_feature_is_within_three_taps_of_the_first_screen_and_of_the_tables_menu():
    screens = {screen for feature in FEATURES.values() for screen in feature.screens}
    # These are of one puzzle, one result, one day or the journey, and are offered there.
    wanted = screens - {"puzzle", "review", "share", "daily"}
    wanted -= {"journey-stop", "journey-table", "prizes"}
    # A draft lies on the editor's shelf, and only a frame or a messenger needs a new tab.
    wanted -= {"draft", "new-tab"}
    wanted |= {"progress", "export", "download-one-file", ("sound", "off"), ("speed", "fast")}
    of_a_table = {"home", "last-trick", "position"}
    assert wanted - reached(WellEquipped, 3) == of_a_table
    assert not wanted - reached(lambda: WellEquipped(SOLO).play_until("play").open("menu"), 3)


def test_the_first_screen_has_the_one_way_to_the_puzzles():
    page = FakePage(SOLO).settle()
    assert not any('"puzzles"' in page.open(each).html for each in ("menu", "more", "history"))
    assert page.open("home").html.count('data-value="puzzles"') == 1


def test_the_menu_takes_a_move_back_and_closes():
    page = FakePage("players=3&seed=7").play_until("play")
    moves = page.match.moves
    assert "take-back" not in [each.name for each in offered(page.open("menu").tree)]
    page.act(Close()).push()
    page.settle().open("menu").press("take-back")
    assert (page.match.moves, page.session.dialog) == (moves, None)


@pytest.mark.parametrize("scope", ["", "post"])
def test_the_first_screen_leads_back_to_the_match(scope):
    page = FakePage(SOLO, scope=scope).play_until("take")
    record = page.match.record
    assert page.open("menu").press("open", "home").phase == "setup"
    assert page.press("continue").match.record == record


def test_settings_have_sound_and_language_and_vibration_only_where_there_is_any():
    assert "Vibration" not in FakePage().open("settings").html
    page = WellEquipped().open("settings")
    for choice in ("sound=off", "vibration=off", "lang=ru"):
        name, value = choice.split("=")
        assert page.press("set", choice).reloaded().session.context.setting(name) == value


def test_the_menu_says_when_the_game_is_ready_offline():
    assert "offline" not in FakePage().open("menu").html
    assert "Ready to play offline" in WellEquipped().open("menu").html


@pytest.mark.parametrize("worked", [True, False])
def test_the_one_file_says_so_if_it_cannot_be_fetched(worked):
    page = WellEquipped().open("more")
    page.download_one_file = lambda done: done(worked)
    assert ("could not be fetched" in page.press("download-one-file").html) != worked
