import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from scipy import stats

from twelve_chips import Match, Rules
from twelve_chips.contests.interval import confidence_interval
from twelve_chips.lab import arena, report
from twelve_chips.lab.calibration import Calibration, Forecast
from twelve_chips.lab.contest import Contest
from twelve_chips.lab.deep_search import DeepSearchBot
from twelve_chips.lab.journal import journaled

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("count", [2, 3, 4, 5, 36, 1501])
def test_the_interval_is_students(count):
    samples = [number**0.5 for number in range(count)]
    margin = stats.t.ppf(0.975, count - 1) * stats.sem(samples)
    assert confidence_interval(samples) == pytest.approx((sum(samples) / count, margin))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_bot_against_itself_gets_exactly_a_fair_share_of_each_deal(players):
    contest = Contest("random", "random", Rules(players), seed=1)
    assert [contest.sample(deal).share for deal in range(8)] == pytest.approx([1 / players] * 8)


@pytest.mark.parametrize(
    ("higher", "lower", "deals"),
    [
        ("easy", "random", 20),
        ("medium", "easy", 10),
        ("hard", "medium", 10),
        ("master", "hard", 16),
    ],
)
def test_each_level_beats_the_one_below(higher, lower, deals):
    contest = Contest(higher, lower, Rules(3), seed=1)
    assert contest.summary([contest.sample(deal) for deal in range(deals)])["share"] >= 0.37


def test_the_searcher_makes_a_legal_move():
    view = Match(Rules(2), seed=1).round.view
    view = view(view(0).to_move)
    assert DeepSearchBot(1).choose(view) in view.legal_moves()


def forecast(chance, won):
    return Forecast(chance, won, 0, 0, 0)


def test_forecasts_are_pooled_by_tenth():
    calibration = Calibration(Rules(2), seed=1)
    rounds = [[forecast(0.0, False), forecast(1.0, True)], [forecast(0.9, False)]]
    rows = [calibration.summary(rounds), calibration.summary([[forecast(0.09, True)]])]
    assert report.pooled_tenths(rows) == [(0, 2, 0.045, 0.5), (9, 2, 0.95, 0.5)]
    assert rows[0]["error"] == [0.3, pytest.approx(0.6 * 2**0.5 / 3, abs=1e-4)]


def test_the_command_prints_saves_and_plots(tmp_path, capsys):
    saved = tmp_path / "results.json"
    saved.write_text(json.dumps({"ismcts": []}))
    options = ["--players", "2", "--scoring", "halve", "--deals", "5", "--save", str(saved)]
    arena.main(["hint", "--duel", "medium", "random", *options])
    assert "| medium against random | 2 | halve | 20 |" in capsys.readouterr().out
    assert list(json.loads(saved.read_text())) == ["ismcts", "hint", "duel"]
    assert saved.with_suffix(".png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lader"], "a suite is one of"),
        (["--deals", "1"], "5 or more"),
        (["--jobs", "0"], "1 or more"),
        (["ismcts", "--players", "2"], "nothing to run"),
        (["--save", "no/such/folder.json"], "a folder that exists"),
        (["--save", "other.json"], "left as it is"),
    ],
)
def test_bad_arguments_are_refused_before_the_run(
    arguments, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    Path("other.json").write_text('{"name": "not ours"}')
    with pytest.raises(SystemExit):
        arena.main(arguments)
    assert message in capsys.readouterr().err


def test_a_journal_measures_each_sample_of_an_experiment_once(tmp_path):
    measured = []

    def square(index):
        measured.append(index)
        return index**2

    runs = [(tmp_path, "a", 2), (tmp_path, "a", 3), (tmp_path, "a", 2), (tmp_path, "b", 2)]
    runs += [(None, "a", 4)] * 2
    found = [journaled(folder, square, key)(index) for folder, key, index in runs]
    assert (found, measured) == ([4, 9, 4, 4, 16, 16], [2, 3, 2, 4, 4])
    assert [path.name for path in tmp_path.iterdir()] == ["samples"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--duel", "mine.py", "easy"], "| mine.py against easy | 2 | bust | 20 |"),
        (["--round-robin", ".", "random"], "The standings were not drawn"),
        (["--duel", "easy", "random", "--journal", "kept"], "needs Joblib"),
        (["--duel", "ismcts", "random"], "needs OpenSpiel"),
        (["--duel", "easy", "random", "--save", "results.json"], "needs Matplotlib"),
    ],
)
def test_the_arena_needs_an_optional_library_only_for_its_own_job(arguments, message, tmp_path):
    (tmp_path / "mine.py").write_text("def choose(view): return view.legal_moves()[0]")
    # With -S, nothing that is installed can be imported.
    command = [sys.executable, "-S", "-m", "twelve_chips.lab.arena", *arguments]
    command += ["--players", "2", "--scoring", "bust", "--deals", "5", "--jobs", "1"]
    environment = os.environ | {"PYTHONPATH": str(DOCS.parent / "py"), "PYTHONUTF8": "1"}
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
    )
    assert message in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_the_manual_quotes_the_saved_results():
    manual = "".join((DOCS / page).read_text("utf-8") for page in ("bots.md", "coach.md"))
    results = json.loads((DOCS / "bots.json").read_text(encoding="utf-8"))
    assert set(results) >= set(arena.SUITES)
    for suite, rows in results.items():
        assert report.tables({suite: rows}) in manual
