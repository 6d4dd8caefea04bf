"""Storage that is full, denied, cut off, shared with other tabs, or written by other versions."""

import json

import pytest

from fake_page import SAMPLES, FakePage, FakeStorage
from twelve_chips.features.daily.deal import daily_seed
from twelve_chips.features.importer.actions import ImportText
from twelve_chips.features.puzzles.log import PuzzleLog
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.match import seats
from twelve_chips.records.history_file import entry_of, write_backup, write_entry
from twelve_chips.storage.history import key_of
from twelve_chips.ui.actions import Chip, Close, DownloadKept, Open, Resume

SOLO = "players=2&bots=random&seed=7"
SETTINGS = "twelve-chips:settings"
ASIDE = 'data-notice="begun-set-aside"'


@pytest.fixture(scope="module")
def entry():
    return entry_of(FakePage(SOLO).play_until("match-over").match, "2020-01-01T00:00:00")


def many(entry, count):
    return [entry._replace(started=f"2020-01-01T00:{n // 60:02}:{n % 60:02}") for n in range(count)]


def as_first_release(entries):
    return {f"twelve-chips:{key_of(each)}": write_entry(each) for each in entries}


def in_local_storage(storage):
    return storage.keys("twelve-chips:history:")


def listed(storage):
    return FakePage(storage=storage).open("history").top.entries


@pytest.fixture
def quick_daily(monkeypatch):
    """The daily table's levels keep their names, but do not stop to think."""
    make_bot = seats.make_bot
    monkeypatch.setattr(seats, "make_bot", lambda _level, seed: make_bot("random", seed))


def test_the_move_to_the_database_can_be_cut_off_at_every_step(entry):
    entries, steps, is_done = many(entry, 450), 0, False
    while not is_done:
        storage = FakeStorage(as_first_release(entries))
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
    storage = FakeStorage(as_first_release([entry]))
    storage.has_database = False
    page = FakePage(SOLO, storage=storage).play_until("match-over")
    assert "cannot-save" not in page.html
    assert len(page.open("history").top.entries) == len(in_local_storage(storage)) == 2
    assert "has not let the game open" in page.html
    storage.has_database = True
    assert (len(listed(storage)), in_local_storage(storage)) == (2, [])


def test_a_storage_filled_by_the_first_release_saves_again_once_the_history_has_moved(entry):
    storage = FakeStorage(as_first_release(many(entry, 30)))
    storage.room = storage.used
    page = FakePage(SOLO, storage=storage).settle()
    assert "cannot-save" not in page.html
    assert FakePage(SOLO, storage=storage).slots.slot == page.slots.slot


@pytest.mark.parametrize(
    ("has_database", "room", "added"), [(True, 5000, 40), (False, 205_000, 0), (False, 10**6, 40)]
)
def test_an_import_never_takes_the_room_of_the_match(entry, has_database, room, added):
    page = FakePage(SOLO).settle()
    page.storage.has_database, page.storage.room = has_database, room
    page.open("import").enter("import-text", write_backup(many(entry, 40)))
    assert len(page.storage.named("history:")) == added
    assert ("40 matches added" if added else "no match was added") in page.html
    page.act(Close()).play_until("round-over")
    assert "cannot-save" not in page.html
    assert page.reloaded().match.record == page.match.record


@pytest.mark.parametrize("under", [[], ["history"]])
def test_an_import_left_at_any_step_is_whole_or_nothing_and_says_which(entry, under, monkeypatch):
    monkeypatch.setattr("twelve_chips.services.tasks.SLICE_SECONDS", 0)
    outcomes = set()
    for steps in range(8):
        page = FakePage()
        for kind in (*under, "import"):
            page.open(kind)
        page.send(ImportText(write_backup(many(entry, 3))))
        for _ in range(steps):
            page.tick()
        page.act(Close())
        outcomes.add(added := len(page.storage.named("history:")))
        assert ("3 matches added" if added else "No match was added") in page.html
        assert not under or len(page.top.entries) == added
    assert outcomes == {0, 3}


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
    key, newer = f"twelve-chips:{prefix}", '{"version":2,"future":1}'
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


def test_settings_that_a_tab_of_the_first_release_put_aside_come_back():
    storage = FakePage().set("speed", "slow").storage
    storage["twelve-chips:kept:settings:0123456789ab"] = storage.pop(SETTINGS)
    assert FakePage(storage=storage).session.context.setting("speed") == "slow"
    assert not storage.named("kept:")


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


@pytest.mark.parametrize("has_database", [True, False])
def test_a_deleted_match_stays_deleted_though_tabs_and_embeds_still_show_it(entry, has_database):
    storage = FakeStorage(as_first_release([entry]))
    storage.has_database = has_database
    embed = FakePage(SOLO, storage=storage, scope="a").play_until("match-over")
    page = FakePage("players=2&bots=random&seed=8", storage=storage).play_until("match-over")
    page.open("history").press("delete-past", 2).act(Close())
    assert len(page.top.entries) == 3
    assert entry not in page.press("delete-past", 2).press("agree").top.entries
    assert (len(page.top.entries), page.phase) == (2, "match-over")
    assert page.press("delete-all").press("agree").top.entries == []
    embed.press("continue").reloaded().open("history")
    assert page.act(Close()).phase == "setup"
    assert (listed(storage), storage.database) == ([], {})


def test_an_unfinished_match_can_be_deleted_even_from_under_the_history():
    page = FakePage(SOLO).play_until("take").open("history")
    page.press("delete-unfinished", page.slots.slot).press("agree")
    assert (page.top.unfinished, page.reloaded().phase) == ([], "setup")


def test_a_history_too_long_for_one_file_is_exported_in_several(entry, monkeypatch):
    monkeypatch.setattr("twelve_chips.records.history_file.MATCH_LIMIT", 2)
    page = FakePage(storage=FakeStorage(as_first_release(many(entry, 5))))
    files = page.open("history").press("export").downloads.values()
    assert [len(json.loads(text)["matches"]) for text in files] == [2, 2, 1]


def notes_of(page):
    found = []
    page.session.context.history.notes("", found.append)
    page.settle()
    return found[0]


@pytest.mark.parametrize("part_bytes", [16_000_000, 150])
def test_notes_travel_in_the_history_file_and_go_with_their_match(entry, part_bytes, monkeypatch):
    monkeypatch.setattr("twelve_chips.records.history_file.PART_BYTES", part_bytes)
    here, there = FakePage(storage=FakeStorage(as_first_release([entry]))), FakePage()
    notes = {f"{key_of(entry)} accuracy": 0.9, "puzzle 1": {"by": "Аня"}, "puzzle 2": [1]}
    for name, value in notes.items():
        here.session.context.history.add_note(name, value)
    there.session.context.history.add_note("puzzle 2", [2])
    files = here.open("history").press("export").downloads.values()
    assert (len(files) > 1) == (part_bytes == 150)
    for text in files:
        there.open("import").enter("import-text", text)
    assert notes_of(there) == notes | {"puzzle 2": [2]}
    there.open("history").press("delete-past", 0).press("agree")
    assert notes_of(there).keys() == {"puzzle 1", "puzzle 2"}


def test_the_puzzle_log_travels_in_the_history_file_and_merges():
    here, there = FakePage(), FakePage()
    logs = [PuzzleStore(page.session.context.store) for page in (here, there)]
    for number, log in enumerate(logs, 1):
        log.add(PuzzleLog(solved=frozenset({number})))
    there.open("import").enter("import-text", export_of(here))
    assert logs[1].log.solved == {1, 2}


@pytest.mark.parametrize("notes", [[], {"": 1}, {"a\0": 1}, {"a" * 201: 1}])
def test_a_history_file_with_bad_notes_adds_nothing(entry, notes):
    backup = json.loads(write_backup([entry])) | {"notes": notes}
    page = FakePage().open("import").enter("import-text", json.dumps(backup))
    assert "“notes”" in page.html
    assert not page.storage.database


@pytest.mark.parametrize(("stored", "added"), [('{"version":1,"st', 1), ('{"version":2}', 0)])
def test_an_import_mends_a_damaged_match_and_leaves_a_newer_one(entry, stored, added):
    page = FakePage()
    page.storage.database[key_of(entry)] = stored
    assert "kept, but not shown" in page.open("history").html
    page.open("import").enter("import-text", write_backup([entry])).act(Close())
    assert page.top.entries == [entry] * added


def test_persistence_is_asked_for_once_there_is_a_history_and_safari_is_warned():
    page = FakePage(SOLO).play_until("round-over")
    assert "seven days" not in page.open("history").html
    assert not page.asked_to_persist
    page.act(Close()).storage_expires = True
    assert "seven days" in page.open("lineup").press("continue").html
    assert page.act(Close()).act(Close()).play_until("match-over").asked_to_persist
    assert "seven days" in page.open("history").html


@pytest.mark.usefixtures("quick_daily")
def test_every_way_to_another_match_says_where_the_unfinished_one_went():
    position = (SAMPLES / "position-link-1.txt").read_text("utf-8").strip()
    assert ASIDE not in FakePage(SOLO).reloaded().html
    assert ASIDE not in FakePage(SOLO).play_until("match-over").press("continue").html
    ways = (
        lambda page: page.act(Open("daily")),
        lambda page: page.act(Open("daily")).open("lineup").press("continue"),
        lambda page: page.open("import").enter("import-text", position),
        lambda page: FakePage("players=3", storage=page.storage),
        lambda page: FakePage("bots=easy", storage=page.storage).act(Open("daily")),
        lambda page: FakePage(fragment=position[position.index("#") :], storage=page.storage),
        lambda page: FakePage("players=3", storage=page.storage).act(Resume(page.slots.slot)),
    )
    for way in ways:
        page = way(FakePage(SOLO).play_until("take"))
        assert ASIDE in page.html
        page.play_until("play", "take").push()
        assert ASIDE not in page.html


def export_of(page):
    (text,) = page.open("history").press("export").downloads.values()
    return text


def position_link(page):
    link = page.play_until("play").open("position").press("agree").top.texts["link"].text
    return link[link.index("#") :]


@pytest.mark.usefixtures("quick_daily")
class TestTheDailyDealCountsOnce:
    def test_a_first_try_is_not_marked(self):
        page = FakePage(day=24).act(Open("daily")).play_until("match-over")
        page = FakePage(storage=page.storage).act(Open("daily")).play_until("take").reloaded()
        assert not page.act(Open("daily")).play_until("match-over").match.record.assisted
        assert "2 days" in page.html
        assert "2 days" in page.reloaded().settle().html

    @pytest.mark.parametrize("has_begun", [False, True])
    def test_after_an_import(self, has_begun):
        backup = export_of(FakePage().act(Open("daily")).play_until("match-over"))
        page = FakePage().act(Open("daily")) if has_begun else FakePage()
        page.open("import").enter("import-text", backup).act(Close()).act(Open("daily"))
        assert page.reloaded().match.record.assisted
        assert "seen this deal before" in page.html

    def test_after_a_lower_level_a_deletion_or_a_try_in_an_embed(self):
        lowered, deleted = FakePage().act(Open("daily")), FakePage().act(Open("daily"))
        lowered.controller.source.lower_level()
        deleted.slots.drop(deleted.slots.slot)
        embed = FakePage(scope="a").act(Open("daily"))
        for page in (lowered, deleted, FakePage(storage=embed.storage)):
            assert page.act(Open("daily")).match.record.assisted

    def test_after_its_deals_were_played_from_an_address(self):
        page = FakePage(f"players=3&seed={daily_seed('2026-12-25')}").play_until("match-over")
        assert page.open("home").act(Open("daily")).match.record.assisted

    def test_when_its_position_is_shared(self):
        page = FakePage().act(Open("daily")).play_until("play")
        assert not page.open("position").act(Close()).match.record.assisted
        assert position_link(page)
        assert page.match.record.assisted

    def test_after_a_hint_in_a_friends_position_link(self):
        fragment = position_link(FakePage().act(Open("daily")))
        page = FakePage().act(Open("daily"))
        practice = FakePage(fragment=fragment, storage=page.storage).play_until("play")
        assert not page.reloaded().settle().match.record.assisted
        practice.controller.source.mark_assisted()
        page.slots.catch_up()
        assert page.settle().match.record.assisted
        other_day = FakePage(fragment=fragment, day=24).play_until("round-over")
        assert not other_day.act(Open("daily")).match.record.assisted

    def test_after_the_review_of_a_friends_match_but_not_of_ones_own_rounds(self):
        page = FakePage().act(Open("daily")).play_until("round-over")
        link = page.open("share").top.texts["link"].text
        for storage, is_marked in ((page.storage, False), (None, True)):
            reader = FakePage(fragment=link[link.index("#") :], storage=storage)
            assert reader.send(Open("daily")).settle().match.record.assisted == is_marked

    def test_two_devices_played_it_the_later_one_is_a_replay(self):
        page = FakePage().act(Open("daily")).play_until("match-over")
        later = export_of(page).replace("T10:", "T11:")
        page.open("import").enter("import-text", later).act(Close())
        assert page.html.count("replay") == 1
        assert (page.top.tallies["all", ""].assisted, page.top.streak) == (1, 1)
