import json

import pytest

from fake_page import FakePage, FakeStorage
from stored import export_of, in_old_layout, listed, many
from twelve_chips.records.history_file import read_entry, write_entry
from twelve_chips.storage.history import key_of
from twelve_chips.ui.actions import Close

SOLO = "players=2&bots=random&seed=7"


@pytest.mark.parametrize("has_database", [True, False])
def test_a_deleted_match_stays_deleted_though_tabs_and_embeds_still_show_it(entry, has_database):
    storage = FakeStorage(in_old_layout([entry]))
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
    page = FakePage(storage=FakeStorage(in_old_layout(many(entry, 5))))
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
    here, there = FakePage(storage=FakeStorage(in_old_layout([entry]))), FakePage()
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


def test_safari_is_warned_of():
    page = FakePage(SOLO).play_until("round-over")
    assert "seven days" not in page.open("history").html
    page.act(Close()).storage_expires = True
    assert "seven days" in page.open("lineup").press("continue").html
    page.act(Close()).act(Close()).play_until("match-over")
    assert "seven days" in page.open("history").html


def test_history_moves_to_another_device_merging_and_never_overwriting():
    here = FakePage("players=3&seed=1").play_until("match-over")
    there = FakePage("players=2&scoring=halve&seed=2").play_until("match-over")
    (backup,) = here.open("history").press("export").downloads.values()
    before = there.storage.named("history:")
    there.open("history").open("import")
    for added in ("1 match added to History; 0", "0 matches added to History; 1"):
        assert added in there.enter("import-text", backup).html
    assert there.storage.named("history:") == before | here.storage.named("history:")
    tallies = there.act(Close()).top.tallies
    wins = [int(0 in page.slots.controller.source.save.match.winners) for page in (here, there)]
    assert tallies["level", "medium"] == (2, sum(wins), 0)
    assert tallies["players", "3"] == tallies["scoring", "bust"] == (1, wins[0], 0)


def test_a_deletion_or_an_export_that_the_browser_refuses_is_said(entry):
    page = FakePage(storage=FakeStorage(in_old_layout([entry]))).open("history")
    page.download = lambda name, text: False
    assert "Copy the text" in page.press("export").html
    assert "did not let the game save a file" in page.act(Close()).html
    page.storage.is_denied = True
    assert "did not let the game delete that" in page.press("delete-all").press("agree").html


def test_names_and_faces_are_listed_reviewed_and_exported_as_they_were_at_the_table():
    page = FakePage("speed=instant").open("lineup").press("set-players", 2).enter("name.0", "Ann")
    page.press("pick-face", 0).press("set-face", 7)
    page.press("pick-face", 1).press("set-rival", "easy=12").press("continue")
    seats = page.play_until("match-over").match.setup.seats
    there = FakePage().open("import").enter("import-text", export_of(page)).act(Close())
    for shown in (FakePage(storage=page.storage), there):
        listing = shown.open("history").html.partition('id="dialog"')[2]
        assert all(each in listing for each in ("#giraffe-", ">Ann<", "#koala-", ">Snooze<"))
        assert shown.press("review-past", 0).top.record.seats == seats


@pytest.mark.parametrize("faces", [None, "owl", [99, True], [1]])
def test_an_entry_with_senseless_faces_opens_with_the_usual_ones(entry, faces):
    data = json.loads(write_entry(entry))
    assert data.keys() == {"version", "started", "code", "tokens"}
    assert read_entry(json.dumps(data | {"faces": faces})) == entry
