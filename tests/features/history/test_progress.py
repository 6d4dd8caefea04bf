import json

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.engine.record import Participant
from twelve_chips.features.history.progress import suggestion
from twelve_chips.features.history.progress.outcomes import Outcome, is_losing_run, stronger_table
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.ui.actions import Close

LOSING = "players=2&bots=easy&seed={}"


def outcomes(*tokens, bots=("easy", "medium")):
    return [Outcome((Participant(), *map(Participant, bots)), *pair) for pair in tokens]


@pytest.mark.parametrize(
    ("latest", "bots"),
    [
        (outcomes((3, 1), (3, 0)), ["medium", "medium"]),
        (outcomes((3, 2), (3, 2), (3, 2), bots=("master", "hard")), ["master", "master"]),
        (outcomes((3, 0), (3, 0), bots=("random",)), ["easy"]),
        (outcomes((3, 0), (3, 0), bots=("random", "gentle")), ["random", "easy"]),
        (outcomes((3, 0)), None),
        (outcomes((3, 2), (3, 0)), None),
        (outcomes((3, 3), (3, 3), (3, 3)), None),
        (outcomes((3, 0)) + outcomes((3, 0), bots=("easy",)), None),
        (outcomes((3, 0), (3, 0), bots=("master",)), None),
    ],
)
def test_clear_wins_at_one_table_raise_its_weakest_bot(latest, bots):
    seats = stronger_table(latest)
    assert (seats and [seat.player for seat in seats[1:]]) == bots


def test_a_losing_run_is_three():
    assert is_losing_run(outcomes((0, 3), (2, 3), (1, 3), (3, 0)))
    assert not is_losing_run(outcomes((0, 3), (2, 3)))
    assert not is_losing_run(outcomes((0, 3), (2, 3), (3, 3)))


def play(page, query, day, *, hint=False):
    page = FakePage(query, storage=page.storage, day=day).play_until("play")
    return (page.press("ask-hint") if hint else page).play_until("match-over")


def test_three_losses_suggest_a_lesson_and_assisted_play_does_not_count():
    page, lost = FakePage(), 0
    for seed in range(1, 20):
        page = play(page, LOSING.format(seed), seed, hint=seed == 2)
        lost = lost if seed == 2 else (lost + 1) * (0 not in page.match.winners)
        assert ("take-lesson" in page.html) == (lost >= 3 and seed != 2)
        if lost == 3:
            break
    assert page.press("take-lesson").press("continue").top.kind == "puzzle"


def test_progress_agrees_with_the_review_and_travels_in_the_history_file():
    page = play(FakePage(), LOSING.format(1), 1).open("review")
    accuracy, missed = page.top.findings().accuracy, page.top.seat_review.decisions
    log = PuzzleStore(page.session.context.store).log
    assert len(log.missed) == sum(each.loses_sure_win for each in missed) > 0
    page = play(page, LOSING.format(2), 2, hint=True)
    page = play(page, LOSING.format(3), 3).open("history").press("show-tab", "progress")
    figures = page.top.progress_tab.figures()
    assert (figures.accuracies[0], len(figures.accuracies)) == (accuracy.percent, 2)
    assert page.top.tallies["level", "easy"][::2] == (3, 1)
    assert page.press("learn", figures.most_missed[0]).top.bookmark == figures.most_missed[0]
    page.act(Close()).act(Close()).press("show-tab", "matches").press("export")

    (file,) = page.downloads.values()
    other = FakePage().open("import").enter("import-text", file).act(Close())
    other.has_network = False
    assert other.open("history").press("show-tab", "progress").top.progress_tab.figures() == figures
    assert (
        PuzzleStore(other.session.context.store).log == PuzzleStore(page.session.context.store).log
    )


def test_a_stored_report_of_version_1_is_read_and_a_senseless_one_is_worked_out_again():
    text = (SAMPLES / "history-with-report-1.json").read_text("utf-8")
    page = (
        FakePage()
        .open("import")
        .enter("import-text", text)
        .open("history")
        .press("show-tab", "progress")
    )
    assert page.top.progress_tab.figures().latest[:2] == (3, 4)
    data = json.loads(text)
    for note in data["notes"].values():
        note["good"] = 5
    page = (
        FakePage()
        .open("import")
        .enter("import-text", json.dumps(data))
        .open("history")
        .press("show-tab", "progress")
    )
    assert page.top.progress_tab.figures().latest.mattered > 4


def test_a_run_of_clear_wins_offers_a_stronger_table(monkeypatch):
    runs = []

    def as_after_two_wins(latest):
        runs.append(latest)
        return stronger_table(outcomes((3, 0), (3, 0), bots=("random",)))

    monkeypatch.setattr(suggestion, "stronger_table", as_after_two_wins)
    page = FakePage("players=2&bots=random&seed=7").play_until("match-over")
    assert "Try a stronger table" in page.html
    assert runs[-1][0].seats == page.match.setup.seats
    assert page.press("step-up").match.setup.seats[1].player == "easy"


@pytest.mark.parametrize(
    ("lang", "told"), [("en", "in your last match"), ("ru", "в последней партии")]
)
def test_one_match_is_not_counted_aloud_and_a_deleted_one_leaves_the_progress(lang, told):
    page = FakePage(f"{LOSING.format(1)}&lang={lang}").play_until("match-over").open("history")
    assert told in page.press("show-tab", "progress").html
    assert page.html.count("<table") == 1
    page.press("show-tab", "matches").press("delete-past", 0).press("agree")
    assert told not in page.press("show-tab", "progress").html
