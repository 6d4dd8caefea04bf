"""The puzzle log: its format, its merging, and the rating that follows from it."""

import json

import pytest

from fake_page import SAMPLES, FakePage
from solver import log_of, solve, store_of
from twelve_chips.coach.motives import Motive
from twelve_chips.engine.chance import Chance
from twelve_chips.features.puzzles.log import (
    MISSED_LIMIT,
    DayResult,
    Missed,
    PuzzleLog,
    Try,
    merged,
    summary_of,
)
from twelve_chips.features.puzzles.log_format import ENTRY_LIMIT, read_log, write_log
from twelve_chips.features.puzzles.puzzle import MOTIVES
from twelve_chips.features.puzzles.rating import START, difficulty_of, rating_after
from twelve_chips.records.validation import InputError

SAMPLE = (SAMPLES / "puzzle-log-2.json").read_text().strip()
RELEASED = (SAMPLES / "puzzle-log-1.json").read_text()


def random_log(seed):
    below = Chance("log", seed).below

    def when():
        return f"2026-12-{1 + below(9):02}T10:00:00"

    def some():
        return {1 + below(12) for _ in range(below(8))}

    return PuzzleLog(
        {n: Try(when(), bool(below(2)), bool(below(4)), MOTIVES[n % 9], 700 + n) for n in some()},
        frozenset(some()),
        {f"2026-11-{day:02}": DayResult(below(3)) for day in some()},
        {MOTIVES[n % 9]: 1 + below(4) for n in some()},
        {
            f"3b0-145c-{n:x}": Missed(when(), 1 + below(12), bool(below(2)), bool(below(2)))
            for n in some()
        },
        {n: when()[:10] for n in some()},
        (START, 800)[below(2)],
    )


@pytest.mark.parametrize("seed", range(0, 90, 3))
def test_logs_merge_in_any_order_and_survive_writing(seed):
    a, b, c = map(random_log, range(seed, seed + 3))
    assert merged(a, a) == a == read_log(write_log(a))
    assert write_log(merged(a, b)) == write_log(merged(b, a))
    assert merged(merged(a, b), c) == merged(a, merged(b, c))
    assert merged(a, b).ratings == merged(b, a).ratings
    for number, first in a.tries.items():
        assert merged(a, b).tries[number].when <= first.when


def test_the_latest_sample_opens_whole():
    log = read_log(SAMPLE)
    assert write_log(log) == SAMPLE
    assert (log.shown, log.start) == ({402: "2026-12-25"}, 800)


def test_a_released_log_with_no_rated_try_starts_as_a_newcomers_does():
    assert read_log(json.dumps(json.loads(RELEASED) | {"tries": []})).rating == START


@pytest.mark.parametrize("text", [RELEASED, SAMPLE])
def test_a_sample_keeps_its_rating_and_days(text):
    log = read_log(text)
    assert summary_of(log) == (
        789,
        [("2026-12-24T18:00:00", 848), ("2026-12-25T09:30:00", 789)],
        3,
        {Motive.FORCE_RED: (2, 1), Motive.FINISH: (1, 0)},
    )
    assert list(summary_of(log).by_motive) == [Motive.FORCE_RED, Motive.FINISH]
    assert (len(log.days), log.lessons, len(log.open_misses)) == (2, {"finish": 2}, 1)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("tries", None),
        ("tries", [[1, "2026-13-45T10:00:00", True, True, "finish", 900]]),
        ("tries", [[1, "2026-12-25T10:00:00", True, True, "luck", 900]]),
        ("tries", [[1, "2026-12-25T10:00:00", True, True, "finish", 10**400]]),
        ("solved", ["1"]),
        ("solved", [1] * (ENTRY_LIMIT + 1)),
        ("days", [[5, 1]]),
        ("days", [["2026-12-25", 7]]),
        ("lessons", [["finish", -1]]),
        ("missed", [["3b0-<b>-1", "2026-12-25T10:00:00", 1, False, False]]),
        ("shown", [[1, "soon"]]),
        ("start", "800"),
        ("version", 1),
        ("version", 3),
    ],
)
def test_a_damaged_log_is_refused_and_kept_aside(field, value):
    text = json.dumps(json.loads(SAMPLE) | {field: value})
    with pytest.raises(InputError):
        read_log(text)
    page = FakePage("puzzle=1")
    page.storage["twelve-chips:puzzles"] = text
    assert 'data-notice="kept-' in solve(page.settle()).html
    assert text in page.storage.values()


def test_only_the_latest_missed_wins_are_kept():
    many = {f"{n}": Missed(f"{2000 + n}-01-01T10:00:00", 1) for n in range(MISSED_LIMIT + 5)}
    kept = merged(PuzzleLog(), PuzzleLog(missed=many))
    assert kept.open_misses == list(many)[:4:-1]


def test_two_tabs_both_keep_what_they_solve():
    one = FakePage("puzzle=1").settle()
    other = FakePage("puzzle=2", storage=one.storage).settle()
    solve(other), solve(one)
    assert log_of(other).solved == {1, 2}


def test_with_storage_denied_the_rating_lasts_for_the_visit():
    page = FakePage("puzzle=1")
    page.storage.is_denied = True
    assert store_of(solve(page.settle())).summary.rating > START


@pytest.mark.parametrize("strength", [600, 1000, 1400])
def test_the_rating_finds_a_solvers_strength(strength):
    chance, rating, ratings = Chance("solver", strength), START, []
    for tried in range(300):
        is_solved = chance.fraction() < 1 / (1 + 10 ** ((rating - strength) / 400))
        rating = rating_after(rating, tried, rating, is_solved=is_solved)
        ratings.append(rating)
    assert abs(sum(ratings[100:]) / 200 - strength) < 60
    assert [difficulty_of(share) for share in (1, 0.5, 1 / 11, 0)] == [320, 1000, 1400, 1680]
