"""Stars and lessons in storage and in the history file, and what the stars open."""

import json

import pytest

from fake_page import FakePage, FakeStorage
from journey_player import at_map, at_table, store_of, win
from solver import store_of as puzzles_of
from stored import export_of, sample
from twelve_chips.features.journey.progress import JourneyProgress, read_progress, write_progress
from twelve_chips.features.puzzles.log import PuzzleLog
from twelve_chips.match.cast import CAST, cast_of
from twelve_chips.ui.actions import Close
from walk import offered

STARS = {"limit": 2, "red": 1, "trick": 3}


def with_stored(**texts):
    return FakePage(storage=FakeStorage({f"twelve-chips:{key}": texts[key] for key in texts}))


def test_the_sample_opens_whole_and_is_what_would_be_written():
    text = sample("journey-1.json")
    assert read_progress(text) == (STARS, {"dodge-red": 4, "finish": 1})
    assert write_progress(read_progress(text)) == text.strip()
    page = with_stored(journey=text).open("journey")
    assert 'data-value="ending"' in page.html.split('aria-current="step"')[1].split(">")[0]
    assert "1 of 4 done" in page.html


@pytest.mark.parametrize(
    "odd", [{"stars": {"trick": 4}}, {"stars": {"trick": True}}, {"stars": []}, {"lessons": None}]
)
def test_damaged_progress_is_reported_and_kept_aside(odd):
    text = json.dumps({"version": 1, "stars": {}, "lessons": {}} | odd)
    page = win(at_table("trick", with_stored(journey=text)))
    assert "kept-damaged" in page.html
    assert text in page.storage.named("kept:").values()


def test_the_released_tutorial_and_lessons_count():
    page = with_stored(tutorial=sample("tutorial-1.json"), puzzles=sample("puzzle-log-1.json"))
    assert store_of(page).progress == ({"trick": 1}, {"finish": 2})
    puzzles_of(page).add(PuzzleLog(solved=frozenset({1})))
    page.open("journey").press("open-stop", "finish").press("continue")
    assert "puzzle 2 of 3" in page.html
    finished = with_stored(settings='{"version":1,"tutorial":"seen"}').set("theme", "dark")
    assert len(store_of(finished.reloaded()).progress.stars) == 5


def test_two_tabs_keep_each_others_stars():
    one = at_table("trick")
    other = at_table("swap", FakePage(storage=one.storage))
    win(one), win(other)
    assert store_of(one).progress.stars.keys() == {"trick", "swap"}


def test_progress_travels_in_the_history_file_and_merges():
    here, there = with_stored(journey=sample("journey-1.json")), FakePage()
    store_of(there).add(JourneyProgress({"limit": 3, "trick": 1, "from-later": 2}, {"finish": 2}))
    there.open("import").enter("import-text", export_of(here))
    stars = STARS | {"limit": 3, "from-later": 2}
    assert store_of(there).progress == (stars, {"dodge-red": 4, "finish": 2})


def test_the_lessons_in_an_old_history_file_count():
    old = json.loads(sample("history-1.json"))
    old["notes"] = {"puzzles": json.loads(sample("puzzle-log-1.json"))}
    page = FakePage().open("import").enter("import-text", json.dumps(old))
    assert store_of(page).progress == ({}, {"finish": 2})


def test_the_progress_screen_counts_stars_tables_and_lessons():
    page = with_stored(journey=sample("journey-1.json")).open("history")
    page.act(next(each for each in offered(page.tree) if "progress" in str(each.marks)))
    for line in "Stars: 6 of 48", "Tables won: 3 of 16", "Lessons done: 1 of 6":
        assert line in page.html


def faces_on_offer(page):
    page.open("lineup").press("pick-face", 0)
    return {CAST[each.value - 1] for each in offered(page.tree) if each.name == "set-face"}


def test_stars_open_faces_and_none_that_could_be_or_was_chosen_is_taken_away():
    assert faces_on_offer(FakePage()) == {*CAST[:12]}
    assert faces_on_offer(with_stored(journey=sample("journey-1.json"))) == {*CAST[:14]}
    seats = {"seats": [["person", ""], ["hard", ""]], "scoring": "bust", "faces": [21, 0]}
    page = with_stored(settings=json.dumps({"version": 1} | seats))
    assert faces_on_offer(page) == {*CAST[:12], "owl"}
    assert cast_of(page.session.navigator.lineup.seats) == ("owl", "fox")


def test_a_prize_is_chosen_on_the_map_and_stays():
    page = at_map(with_stored(journey=sample("journey-1.json"))).press("open", "prizes")
    assert "Polka dots: opens with 9 stars" in page.html
    assert "cloth=dots" not in page.html
    page = page.press("set", "cloth=berry").press("wear-face", "panda").reloaded().settle()
    assert page.session.context.setting("cloth") == "berry"
    assert cast_of(at_table("trick", page.act(Close())).scene.seats)[0] == "panda"
