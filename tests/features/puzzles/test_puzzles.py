"""Puzzles as a player meets them: on the table, by each way in, and through a reload."""

import json

import pytest

from fake_page import FakePage
from solver import fail, log_of, right_moves, solve, store_of, wrong_moves
from twelve_chips.coach import analyse
from twelve_chips.coach.motives import Motive, motive_name
from twelve_chips.coach.sentences import Writer
from twelve_chips.engine.rules import Rules
from twelve_chips.features.puzzles.book import Book
from twelve_chips.features.puzzles.log import DayResult, Missed, PuzzleLog
from twelve_chips.features.puzzles.puzzle import MOTIVES, view_after
from twelve_chips.features.puzzles.rating import START
from twelve_chips.features.puzzles.referee import Referee
from twelve_chips.features.puzzles.schedule import daily_number
from twelve_chips.features.puzzles.solving.reason import reason_for
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.lab import strategy
from twelve_chips.lab.bot_rounds import dealt_round, turns
from twelve_chips.lab.mine import SHIPPED
from twelve_chips.screens.requests import StudyMotive
from twelve_chips.ui.actions import Chip, Close
from twelve_chips.work import finish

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


def test_a_shown_answer_is_remembered_by_a_later_visit_and_by_a_tab_already_open():
    waiting = at(7)
    at(7, storage=waiting.storage).press("ask-hint")
    later = at(7, storage=waiting.storage)
    assert sorted(later.scene.badges) == right_moves(later)
    for page in (waiting, later):
        assert "Solved!" not in solve(page).html
        assert json.loads(page.ended[0])["assisted"]
    assert not log_of(later).solved


@pytest.mark.parametrize("way", ["daily", daily_number(BOOK, "2026-12-25")])
def test_a_daily_puzzle_whose_answer_was_shown_that_day_does_not_count(way):
    page = solve(at("daily", storage=at(way).press("ask-hint").storage))
    assert log_of(page).days == {"2026-12-25": DayResult.MISSED}


def test_an_answer_shown_before_the_puzzle_was_the_days_does_not_cost_the_day():
    earlier = at(daily_number(BOOK, "2026-12-25"), day=3).press("ask-hint")
    log = log_of(solve(at("daily", storage=earlier.storage)))
    assert (log.days, log.solved) == ({"2026-12-25": DayResult.SOLVED_LATER}, set())


def test_a_newcomer_starts_on_the_starters_and_moves_down_and_up_among_them():
    page, ratings = ways_in().press("continue"), [START]
    for turn in range(8):
        assert number_on(page) > 1200
        fail(page).press("skip") if turn in (3, 4) else solve(page).press("continue")
        ratings.append(log_of(page).rating)
    assert ratings[0] + 100 < ratings[3] > ratings[5] + 50
    assert ratings[-1] > ratings[5] + 80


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
    assert number_on(page) == daily_number(BOOK, "2026-12-24")
    page = fail(at("daily", storage=page.storage))
    solve(page.press("continue"))
    assert log_of(page).days == {
        "2026-12-24": DayResult.SOLVED_AT_ONCE,
        "2026-12-25": DayResult.SOLVED_LATER,
    }
    assert "Daily puzzle" not in ways_in(page.storage).html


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


def test_a_missed_wins_shown_answer_is_remembered_until_it_is_played_through():
    page = FakePage()
    store_of(page).keep_missed_win(*next(missed_wins(2)), "2026-12-01T10:00:00")
    ways_in(page.storage).press("missed-wins").press("ask-hint")
    later = ways_in(page.storage).press("missed-wins")
    assert later.scene.badges
    assert "Solved!" not in solve(later).html
    assert not log_of(later).open_misses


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
def test_today_says_how_the_days_puzzle_was_solved(slips, said):
    page = at("daily")
    if slips:
        fail(page).press("continue")
    assert said in FakePage(storage=solve(page).storage).open("today").html


def test_the_progress_screen_shows_the_rating_after_each_puzzle():
    storage = solve(at(2, storage=solve(at(1)).storage)).storage
    page = FakePage(storage=storage).open("history").press("show-tab", "progress")
    rating = store_of(page).summary.rating
    assert f"{rating}, with 2 puzzles solved" in page.html
    assert "Rating after each puzzle, the oldest first" in page.html


def test_a_puzzles_reason_is_what_the_answer_does_and_a_wrong_move_does_not():
    page = at(311)
    assert "With the 3" in page.send(Chip(3)).settle().html
    assert "Slip in" not in page.html
    assert "Slip in the red 9" in solve(page.press("continue")).html


@pytest.mark.parametrize("number", [1159, *range(5, len(BOOK), 97)])
def test_no_fact_of_a_puzzles_reason_holds_after_the_other_move(number, monkeypatch):
    view, written = BOOK.position(number), []
    advice = Writer.advice
    monkeypatch.setattr(Writer, "advice", lambda self: written.append(advice(self)) or written[0])
    referee = Referee(view)
    lines = {move: finish(referee.playout(move)) for move in view.legal_moves()}
    (answer,) = finish(referee.winning_moves(referee.start))
    assert finish(reason_for(view, lines[answer].moves, "ABCD"))
    assert written[0].claims
    for claim in written[0].claims:
        holding = {move for move, line in lines.items() if claim.fact in line.facts}
        assert claim.move in holding != set(lines)
        assert (answer in holding) == (claim.move == answer)


def test_what_is_sure_to_follow_a_wrong_move_is_said_without_a_hedge():
    assert "gets to bank a mere 4, and you have 23, over 21." in at(42).act(Chip(4)).html
