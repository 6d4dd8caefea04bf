"""Puzzles as a player meets them: on the table, by each way in, and through a reload."""

import json

import pytest

from fake_page import FakePage
from solver import fail, log_of, right_moves, solve, store_of, wrong_moves
from twelve_chips.coach import analyse
from twelve_chips.coach.reasons import Motive, motive_name
from twelve_chips.engine.rules import Rules
from twelve_chips.features.puzzles.book import Book
from twelve_chips.features.puzzles.log import DayResult, Missed, PuzzleLog
from twelve_chips.features.puzzles.puzzle import MOTIVES, daily_number, view_after
from twelve_chips.features.puzzles.rating import START
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.lab import strategy
from twelve_chips.lab.bot_rounds import dealt_round, turns
from twelve_chips.lab.mine import SHIPPED
from twelve_chips.screens.requests import StudyMotive
from twelve_chips.ui.actions import Chip, Close

BOOK = Book(SHIPPED.read_text("utf-8"))


def at(number, more="", **options):
    return FakePage(f"puzzle={number}&{more}", **options).settle()


def ways_in(storage=None, **options):
    return FakePage(storage=storage, **options).press("open", "puzzles")


def number_on(page):
    return page.top.request.number


@pytest.mark.parametrize("number", range(1, 13))
def test_every_wrong_first_move_is_refuted_and_the_right_ones_solve_it(number):
    page = at(number, f"lang={list(LANGUAGES)[number % len(LANGUAGES)]}")
    start = page.controller.view
    assert start == BOOK.position(number)
    for wrong in wrong_moves(page):
        page.send(Chip(wrong))
        while page.timers:
            assert page.phase == "wait"
            page.tick()
        assert page.phase == "failed"
        assert 0 not in page.scene.result.winners
        assert page.scene.view.steps[len(start.steps)].chip == wrong
        assert page.press("continue").controller.view == start
    assert 0 in solve(page).scene.result.winners
    assert json.loads(page.ended[0]) == {"puzzle": number, "solved": False, "assisted": False}
    assert [json.loads(each)["solved"] for each in page.ended][-2:] == [False, True]
    assert not page.storage.named("match:")


def test_a_later_move_is_judged_too_and_any_that_keeps_the_win_will_do():
    kinds = set()
    for number in range(1, 16):
        page = at(number)
        if page.act(Chip(right_moves(page)[0])).phase == "solved":
            continue
        right = right_moves(page)
        for chip in page.controller.view.legal_moves():
            twin = page.reloaded().settle().act(Chip(chip))
            if chip in right:
                solve(twin)
                kinds.add("second way" if chip != right[0] else "first way")
            else:
                assert f"{chip} was not a sure win" in twin.html
                kinds.add(twin.phase)
    assert kinds == {"first way", "second way", "failed"}


def test_only_the_first_try_is_rated_and_neither_a_reload_nor_a_restart_hides_a_miss():
    page = at(5)
    page.send(Chip(wrong_moves(page)[0]))
    while not page.controller.view.steps[len(BOOK.position(5).steps) :]:
        page.tick()
    lowered = log_of(page).rating
    assert lowered < START
    assert page.reloaded().settle().phase == "failed"
    solve(page.press("start-again"))
    assert (log_of(page).rating, log_of(page).solved) == (lowered, {5})
    page = solve(at(6, storage=page.storage))
    assert f"Rating {log_of(page).rating} (+{log_of(page).rating - lowered})" in page.html


def test_a_reload_at_any_moment_keeps_the_place_and_tells_the_host_once():
    page = ways_in().press("continue")
    while page.phase != "solved":
        twin = page.reloaded()
        twin.tick()
        assert (twin.controller.view.steps, twin.session.depth) == (page.controller.view.steps, 2)
        page.tick() if page.timers else page.send(Chip(right_moves(page)[0]))
    twin = page.reloaded().settle()
    assert (twin.phase, twin.ended, len(page.ended)) == ("solved", [], 1)


@pytest.mark.parametrize(
    "text",
    ["", "run,,1,0,ccccc,2,0", "lesson,equal,0,0,,,0", "daily,x,1,0,,,0", "missed,x,0,0,,,0"],
)
def test_a_damaged_bookmark_does_no_harm(text):
    page = ways_in().press("continue")
    ((key, kept),) = page.tab_storage.named("screens").items()
    page.tab_storage[key] = kept.replace(page.top.bookmark, text)
    assert page.reloaded().settle().phase in ("setup", "play", "take")


def test_the_answer_can_be_shown_and_then_it_is_a_miss():
    page = at(7).press("ask-hint")
    while page.phase != "solved":
        assert sorted(page.scene.badges) == right_moves(page)
        page.act(Chip(right_moves(page)[0]))
    log = log_of(page)
    assert (log.tries[7].is_solved, log.solved) == (False, set())
    assert json.loads(page.ended[0])["assisted"]


def test_the_address_is_checked_and_left_behind_with_the_puzzle():
    assert f"numbered from 1 to {len(BOOK)}" in at(len(BOOK) + 1).html
    assert at(len(BOOK) + 1).press("continue").phase in ("play", "take")
    for bad in ("0", "-3", "seven", "1.5", "9" * 30):
        assert "The address has puzzle=" in at(bad).html
    page = solve(at(17)).press("continue")
    assert "puzzle=" not in page.query
    assert number_on(page.reloaded().settle()) == number_on(page) != 17
    page = at(17).act(Close())
    assert (page.phase, page.reloaded().session.navigator.screens) == ("setup", [])


def test_a_match_waits_under_a_puzzle():
    page = FakePage("players=3&seed=7").settle()
    record = page.match.record
    solve(page.open("puzzles").press("continue")).act(Close()).act(Close())
    assert page.match.record == record


def test_without_the_book_it_says_so_and_can_try_again():
    page = FakePage("puzzle=3")
    page.has_network = False
    assert "did not load" in page.settle().html
    page.has_network = True
    assert page.press("retry-data").controller.view == BOOK.position(3)


def test_the_daily_puzzle_keeps_each_days_result():
    page = solve(at("daily", day=24))
    assert number_on(page) == daily_number("2026-12-24")
    page = fail(ways_in(page.storage).press("daily-puzzle"))
    assert "Not solved yet" in ways_in(page.storage).html
    solve(page.press("continue"))
    assert log_of(page).days == {
        "2026-12-24": DayResult.SOLVED_AT_ONCE,
        "2026-12-25": DayResult.SOLVED_LATER,
    }
    assert "2 days in a row" in ways_in(page.storage, day=26).html
    assert "in a row" not in ways_in(page.storage, day=27).html


def test_a_run_follows_the_rating_and_repeats_no_puzzle():
    page, seen, levels = ways_in().press("continue"), [], []
    for turn in range(16):
        seen.append(number_on(page))
        levels.append(BOOK.listing(seen[-1]).difficulty)
        assert abs(levels[-1] - log_of(page).rating) <= 100
        solve(page).press("continue") if turn < 8 else fail(page).press("skip")
    assert len(set(seen)) == 16
    assert levels[0] + 150 < levels[8] > levels[-1] + 100
    assert page.session.depth == 2


@pytest.mark.parametrize("motive", MOTIVES)
def test_practice_keeps_to_its_motive_and_is_not_rated(motive):
    page = ways_in().press("practise", motive)
    fail(solve(page).press("continue"))
    summary = store_of(page).summary
    assert (summary.by_motive, summary.ratings) == ({motive: (2, 1)}, [])


def test_the_ideas_are_listed_once():
    html = ways_in().html
    words = FakePage().session.context.words
    assert [html.count(f">{words.of(motive_name(each))}<") for each in MOTIVES] == [1] * 9


def test_a_motive_without_a_lesson_is_studied_by_practice():
    page = FakePage()
    page.session.navigator.send(StudyMotive(Motive.STAY_UNDER))
    page.act(Chip(0))
    assert BOOK.listing(number_on(page)).motive == Motive.STAY_UNDER


def missed_wins(players):
    """With their views as a review has them: from any seat, with tokens."""
    for index in range(40):
        for view in turns(dealt_round(Rules(players), 3, index), ["easy"] * players, index):
            if view.seat and len(view.legal_moves()) > 1 and max(map(len, view.banks)) == 3:
                proofs = {chip: verdict.proof for chip, verdict in analyse(view).items()}
                if {"win", "loss"} <= set(proofs.values()):
                    lost = next(chip for chip in proofs if proofs[chip] == "loss")
                    yield view._replace(tokens=(1,) * players), lost
                    break


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_missed_win_is_a_puzzle_until_it_is_solved(players):
    page, found = FakePage(), missed_wins(players)
    (first, played), second = next(found), next(found)
    store_of(page).keep_missed_win(*second, "2026-12-01T10:00:00")
    store_of(page).keep_missed_win(first, played, "2026-12-02T10:00:00")
    assert "To solve: 2" in page.press("open", "puzzles").html
    assert f"In your match you chose {played}." in page.press("missed-wins").html
    assert page.controller.view == view_after(first, seat=0)
    assert page.act(Chip(played)).phase == "failed"
    solve(solve(page.press("continue")).press("continue")).press("continue")
    store_of(page).keep_missed_win(first, played, "2026-12-03T10:00:00")
    assert (log_of(page).open_misses, log_of(page).tries, page.ended) == ([], {}, [])


def test_a_missed_win_that_is_no_position_is_refused_and_dropped():
    page = FakePage()
    store_of(page).add(PuzzleLog(missed={"3b0-145c-2": Missed("2026-12-01T10:00:00", 2)}))
    assert "damaged" in page.press("open", "puzzles").press("missed-wins").html
    assert not log_of(page).open_misses


def test_the_lessons_figures_come_from_playing_both_moves_out(capsys):
    strategy.main(["--rounds", "30", "--players", "2"])
    lines = dict(line.rsplit(": ", 1) for line in capsys.readouterr().out.splitlines())
    assert float(lines["2 players, halve: a halved sum wins"].split()[0]) > 20
    gains = [
        float(text.split()[0]) for name, text in lines.items() if "gained" in name and "±" in text
    ]
    assert any(gains)


@pytest.mark.parametrize(("slips", "said"), [(0, "Solved at the first try"), (1, ">Solved<")])
def test_the_menu_says_how_the_days_puzzle_was_solved(slips, said):
    page = ways_in().press("daily-puzzle")
    if slips:
        fail(page).press("continue")
    assert said in ways_in(solve(page).storage).html


def test_the_progress_screen_shows_the_rating_after_each_puzzle():
    storage = solve(at(2, storage=solve(at(1)).storage)).storage
    page = FakePage(storage=storage).open("history").press("show-tab", "progress")
    rating = store_of(page).summary.rating
    assert f"{rating}, with 2 puzzles solved" in page.html
    assert "Rating after each puzzle, the oldest first" in page.html
