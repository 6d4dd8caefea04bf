"""Features that take time to arrive, that cannot be fetched, and whose release has gone."""

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.ui.actions import AskHint, Chip, Open, Set

SOLO = "players=3&seed=7&speed=instant"
MATCH_LINK = (SAMPLES / "match-link-1.txt").read_text().strip()
FRAGMENT = MATCH_LINK[MATCH_LINK.index("#") :]


class SlowPage(FakePage):
    bundle_delay = 100


def fetched(page):
    return {name for name, _ in page.bundles}


def test_a_whole_round_against_the_usual_bots_fetches_no_bundle():
    assert FakePage().press("continue").play_until("round-over").bundles == []


def test_the_page_waits_for_a_feature_and_fetches_it_once():
    page = SlowPage().send(Open("rules"))
    assert (page.phase, page.session.dialog) == ("wait", None)
    assert (page.settle().phase, page.top.kind) == ("setup", "rules")
    assert page.press("close").send(Open("rules")).top.kind == "rules"
    assert page.bundles == [("rules", "en")]


def test_a_slow_fetch_says_so_until_it_is_over():
    page = SlowPage()
    page.bundle_delay = 5000
    page.send(Open("lineup")).tick()
    assert "Loading…" in page.html
    assert "Loading…" not in page.settle().html


def test_a_feature_that_arrives_after_the_player_has_moved_on_does_not_open():
    page = SlowPage(SOLO).play_until("play")
    page.send(AskHint()).act(Chip(page.match.round.legal_moves()[0]))
    assert not page.match.setup.assisted
    assert page.send(Open("rules")).act(Open("menu")).session.depth == 1
    assert page.top.kind == "menu"


def test_nothing_is_drawn_until_what_the_address_asks_for_is_there():
    page = SlowPage(fragment=FRAGMENT)
    while page.session.is_arriving:
        assert page.phase == "loading"
        page.tick()
    assert (page.top.kind, page.top.is_landing, page.session.depth) == ("review", True, 0)
    page.press("go-to-step", 0).press("step-by", 1)
    assert page.reloaded().settle().top.cursor.index == 1


def test_a_failed_fetch_is_named_and_can_be_tried_again():
    page = SlowPage()
    page.missing_bundles = ["puzzles"]
    assert "could not be loaded" in page.press("open", "puzzles").html
    assert (page.phase, page.reloads) == ("setup", 0)
    page.missing_bundles = []
    assert page.press("retry-load").top.kind == "puzzles"
    assert "could not be loaded" not in page.html


def test_the_history_does_not_open_without_a_feature_that_has_notes_for_its_file():
    page = SlowPage()
    page.missing_bundles = ["puzzles"]
    assert page.open("history").session.dialog is None
    page.missing_bundles = []
    assert page.press("retry-load").top.kind == "history"


def test_a_language_is_spoken_once_every_open_feature_has_its_words():
    page = SlowPage().open("menu")
    assert {lang for _, lang in page.bundles} == {"en"}
    page.send(Set(("lang", "ru"))).send(Open("history"))
    assert page.session.context.words.lang == "en"
    assert "История" in page.settle().html
    assert {name for name, lang in page.bundles if lang == "ru"} == fetched(page)


def test_a_language_that_cannot_be_fetched_leaves_the_page_readable():
    page = SlowPage()
    page.missing_bundles = ["start"]
    assert "That language could not be loaded" in page.set("lang", "ru").html
    page.missing_bundles = []
    assert "data-notice" not in page.set("lang", "ru").html
    assert "Играть" in page.html


@pytest.mark.parametrize("screen", ["review", "history", "editor"])
def test_after_a_release_the_tab_reloads_into_the_same_match_and_the_screen_asked_for(screen):
    page = SlowPage(SOLO).play_until("round-over")
    page.missing_bundles = [screen, "authoring"]
    page.send(Open(screen)).is_replaced = True
    assert page.settle().reloads == 1
    again = page.reloaded().settle()
    assert again.session.navigator.screens[0].kind == screen
    assert again.slots.controller.source.record == page.match.record


def test_after_a_release_nothing_reloads_over_pasted_text_or_an_unsaved_match():
    page = SlowPage().open("import")
    page.missing_bundles, page.is_replaced = ["links"], True
    assert "has been updated" in page.enter("import-text", MATCH_LINK).html
    assert (page.top.kind, page.reloads) == ("import", 0)
    assert page.press("close").reloads == 1

    page = SlowPage(SOLO)
    page.storage.is_full = True
    page.play_until("round-over")
    page.missing_bundles, page.is_replaced = ["review"], True
    assert page.open("review").reloads == 0


def test_a_setting_changed_during_the_wait_does_not_call_the_screen_off():
    page = SlowPage().send(Open("rules")).act(Set(("lang", "ru")))
    assert (page.top.kind, page.session.context.words.lang) == ("rules", "ru")


@pytest.mark.parametrize("missing", ["links", "review"])
def test_a_link_that_opens_at_the_second_try_is_the_landing_page_all_the_same(missing):
    page = SlowPage(fragment=FRAGMENT)
    page.missing_bundles = [missing]
    assert "could not be loaded" in page.settle().html
    page.missing_bundles = []
    page.press("retry-load")
    assert (page.top.kind, page.top.is_landing, page.session.depth) == ("review", True, 0)
    assert not page.press("continue").fragment


def test_a_retry_brings_back_all_the_screens_from_before_a_reload():
    page = SlowPage(SOLO).play_until("round-over").open("review").open("editor").reloaded()
    page.missing_bundles = ["review"]
    page.settle().missing_bundles = []
    page.press("retry-load")
    assert [screen.kind for screen in page.session.navigator.screens] == [
        "review",
        "editor",
        "draft",
    ]


def test_after_a_release_the_screen_opens_though_only_a_bundle_that_it_asks_for_had_gone():
    page = SlowPage()
    page.missing_bundles = ["puzzles"]
    page.send(Open("history")).is_replaced = True
    assert page.settle().reloads == 1
    assert page.reloaded().settle().top.kind == "history"


def test_after_a_release_a_screen_that_the_player_gave_up_on_stays_closed():
    page = SlowPage(SOLO).play_until("play")
    page.missing_bundles = ["history"]
    page.open("history").is_replaced = True
    assert page.act(Chip(page.match.round.legal_moves()[0])).reloads
    assert not page.reloaded().settle().session.navigator.screens


def test_back_during_the_wait_calls_off_the_new_screen_and_closes_no_other():
    page = SlowPage().open("history").send(Open("import"))
    assert page.session.depth == 2
    page.session.go_back()
    assert (page.settle().top.kind, page.session.depth) == ("history", 1)
    page.session.go_back()
    assert page.session.depth == 0


def test_a_feature_hears_the_news_though_another_that_wants_it_cannot_be_fetched():
    page = SlowPage("speed=instant")
    page.missing_bundles = ["challenges"]
    assert "Daily deal streak: 1 day" in page.open("daily").play_until("match-over").html
