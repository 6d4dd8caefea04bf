"""Storage that is full, denied, cut off, shared with other tabs, or written by other versions."""

import json

import pytest

from fake_page import FakePage, FakeStorage
from stored import in_old_layout, listed, many
from twelve_chips.ui.actions import Chip, DownloadKept, Open, Resume

SOLO = "players=2&bots=random&seed=7"
SETTINGS = "twelve-chips:settings"
ASIDE = 'data-notice="begun-set-aside"'


def in_local_storage(storage):
    return storage.keys("twelve-chips:history:")


def test_the_move_to_the_database_can_be_cut_off_at_every_step(entry):
    entries, steps, is_done = many(entry, 450), 0, False
    while not is_done:
        storage = FakeStorage(in_old_layout(entries))
        page = FakePage(storage=storage)
        for _ in range(steps):
            page.tick()
        steps, is_done = steps + 1, not page.timers
        assert listed(storage) == entries[::-1]
        assert (len(storage.database), in_local_storage(storage)) == (450, [])
    assert steps > 5


def test_a_start_and_a_round_never_open_the_database():
    storage = FakePage(SOLO).play_until("match-over").open("home").storage
    storage.database_jobs = 0
    FakePage(SOLO, storage=storage).play_until("round-over")
    assert storage.database_jobs == 0


def test_without_a_database_the_history_stays_in_storage_and_moves_later(entry):
    storage = FakeStorage(in_old_layout([entry]))
    storage.has_database = False
    page = FakePage(SOLO, storage=storage).play_until("match-over")
    assert "cannot-save" not in page.html
    assert len(page.open("history").top.entries) == len(in_local_storage(storage)) == 2
    assert "has not let the game open" in page.html
    storage.has_database = True
    assert (len(listed(storage)), in_local_storage(storage)) == (2, [])


def test_a_storage_filled_by_the_first_release_saves_again_once_the_history_has_moved(entry):
    storage = FakeStorage(in_old_layout(many(entry, 30)))
    storage.room = storage.used
    page = FakePage(SOLO, storage=storage).settle()
    assert "cannot-save" not in page.html
    assert FakePage(SOLO, storage=storage).slots.slot == page.slots.slot


@pytest.mark.parametrize("leaves_it", [False, True])
def test_a_match_finished_in_a_full_storage_is_saved_once_there_is_room(leaves_it):
    page = FakePage(SOLO).play_until("round-over")
    page.storage.is_full = True
    page.play_until("match-over")
    if leaves_it:
        page.open("home")
    page.storage.is_full = False
    again = page.reloaded().settle()
    assert again.phase == ("setup" if leaves_it else "match-over")
    assert (len(again.open("history").top.entries), again.top.unfinished) == (1, [])


def test_a_match_that_only_the_database_had_room_for_does_not_come_back_unfinished():
    page = FakePage(SOLO).play_until("round-over")
    page.storage.room = 0
    page.play_until("match-over")
    history = FakePage(storage=page.storage).open("history").top
    assert (len(history.entries), history.unfinished) == (1, [])


def test_the_notice_goes_when_the_writes_are_made_and_they_never_undo_another_tabs():
    page = FakePage().set("theme", "light")
    page.storage.is_full = True
    assert "cannot-save" in page.set("theme", "dark").press("continue").html
    page.storage.is_full = False
    FakePage(storage=page.storage).set("speed", "fast")
    page.session.retry_writes()
    assert "cannot-save" not in page.refresh().html
    again = FakePage(storage=page.storage)
    assert again.match.record == page.match.record
    assert again.session.context.setting("speed") == "fast"


@pytest.mark.parametrize("prefix", ["match:x", "settings", "open", "daily", "history:x"])
def test_what_a_newer_version_stored_stays_where_it_is(prefix, quick_daily):
    key, newer = f"twelve-chips:{prefix}", '{"version":9,"future":1}'
    page = FakePage(storage=FakeStorage({key: newer})).set("theme", "dark").act(Open("daily"))
    page.play_until("match-over").press("continue").open("history")
    assert page.storage[key] == newer
    assert not page.storage.named("kept:")
    assert page.session.context.setting("theme") == "dark"
    assert page.act(DownloadKept()).downloads == {"twelve-chips-kept.txt": newer}


def test_damaged_data_stays_in_place_and_is_told_of_once():
    storage = FakeStorage({"twelve-chips:match:x": "{"})
    assert ["kept-damaged" in FakePage(storage=storage).html for _ in range(2)] == [True, False]
    assert storage["twelve-chips:match:x"] == "{"


@pytest.mark.parametrize(
    "odd", [{"speed": "warp"}, {"speed": [1]}, {"music": "on"}, {"seats": [["wizard", ""]] * 2}]
)
def test_one_unknown_setting_costs_no_other_and_is_written_back(odd):
    stored = {"version": 1, "theme": "dark", "scoring": "bust", **odd}
    page = FakePage(storage=FakeStorage({SETTINGS: json.dumps(stored)})).set("memory", "on")
    context = page.session.context
    assert [context.setting(name) for name in ("theme", "speed")] == ["dark", "normal"]
    assert not context.notices
    assert json.loads(page.storage[SETTINGS]).items() >= (stored | {"memory": "on"}).items()
    assert page.set("speed", "fast").reloaded().session.context.setting("speed") == "fast"


@pytest.mark.parametrize("hears_of_it", [True, False])
def test_a_tab_that_slept_through_the_end_does_not_file_the_match_again(hears_of_it):
    asleep = FakePage(SOLO).play_until("play")
    FakePage(SOLO, storage=asleep.storage).play_until("match-over").open("home")
    if hears_of_it:
        asleep.slots.catch_up()
    else:
        asleep.act(Chip(asleep.match.round.legal_moves()[0]))
    assert asleep.refresh().phase == "setup"
    assert "finished or deleted" in asleep.html
    assert (len(listed(asleep.storage)), asleep.storage.named("match:")) == (1, {})


def test_a_match_goes_on_when_the_player_has_cleared_the_storage():
    page = FakePage(SOLO).play_until("play")
    page.storage.clear()
    page.slots.catch_up()
    assert len(page.play_until("match-over").storage.named("history:")) == 1


@pytest.mark.usefixtures("quick_daily")
def test_a_way_to_another_match_that_does_not_ask_says_where_the_unfinished_one_went():
    assert ASIDE not in FakePage(SOLO).reloaded().html
    assert ASIDE not in FakePage(SOLO).play_until("match-over").press("continue").html
    ways = (
        lambda page: page.open("daily").press("confirm", "keep").open("lineup").press("continue"),
        lambda page: FakePage("players=3", storage=page.storage),
        lambda page: FakePage("players=3", storage=page.storage).act(Resume(page.slots.slot)),
    )
    for way in ways:
        page = way(FakePage(SOLO).play_until("take"))
        assert ASIDE in page.html
        page.play_until("play", "take").push()
        assert ASIDE not in page.html


def test_the_browser_is_asked_to_keep_storage_at_the_first_save():
    page = FakePage()
    assert not page.asked_to_persist
    assert FakePage("players=2&seed=7").asked_to_persist
