import json

import pytest

from fake_page import FakePage
from stored import many, sample
from twelve_chips.features.importer.actions import ImportText
from twelve_chips.records.history_file import MATCH_LIMIT, write_backup
from twelve_chips.records.link import read_code, write_code
from twelve_chips.storage.history import key_of
from twelve_chips.ui.actions import Close

SOLO = "players=2&bots=random&seed=7"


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


def test_an_import_that_found_storage_full_works_once_there_is_room():
    page = FakePage().open("import")
    for is_full, message in ((True, "Keep the file"), (False, "1 match added")):
        page.storage.is_full = is_full
        assert message in page.enter("import-text", sample("history-1.json")).html
    assert page.storage.named("history:")


def test_a_history_file_with_one_bad_match_adds_nothing():
    backup = json.loads(sample("history-1.json"))
    backup["matches"].append({"started": "2026-12-25T10:00:00", "code": "1"})
    page = FakePage().open("import").enter("import-text", json.dumps(backup))
    assert "Match 2 in the file" in page.html
    assert not page.storage.named("history:")


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"version": "1"}, "no whole number as its “version”"),
        ({"matches": [{}]}, "Its “started” or its “code” is missing"),
        ({"matches": [0] * (MATCH_LIMIT + 1)}, f"limit of {MATCH_LIMIT} matches"),
    ],
)
def test_a_history_file_of_the_wrong_shape_is_refused_with_the_cause(fields, said):
    backup = json.loads(sample("history-1.json")) | fields
    assert said in FakePage().open("import").enter("import-text", json.dumps(backup)).html


def test_a_history_file_takes_no_unfinished_match(entry):
    begun = entry._replace(code=write_code(read_code(entry.code).until(0, 3)))
    page = FakePage().open("import").enter("import-text", write_backup([begun]))
    assert "not played to the end" in page.html
    assert not page.storage.named("history:")
