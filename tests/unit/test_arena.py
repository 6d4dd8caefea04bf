import json
from pathlib import Path

import pytest

from twelve_chips import Match, Rules
from twelve_chips.lab import arena, report
from twelve_chips.lab.calibration import Calibration, Forecast
from twelve_chips.lab.ceiling import Searcher
from twelve_chips.lab.contest import Contest
from twelve_chips.lab.interval import estimate

DOCS = Path(__file__).parents[2] / "docs"


def test_the_interval_is_students():
    assert estimate([1, 2, 3, 4, 5]) == pytest.approx((3, 2.776 * 0.5**0.5), rel=0.01)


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
        ("master", "hard", 6),
    ],
)
def test_each_level_beats_the_one_below(higher, lower, deals):
    contest = Contest(higher, lower, Rules(3), seed=1)
    assert contest.summary([contest.sample(deal) for deal in range(deals)])["share"] >= 0.37


def test_the_searcher_makes_a_legal_move():
    view = Match(Rules(2), seed=1).round.view
    view = view(view(0).to_move)
    assert Searcher(1).choose(view) in view.legal_moves()


def test_forecasts_are_pooled_by_tenth():
    calibration = Calibration(Rules(2), seed=1)
    rounds = [[Forecast(0.0, False), Forecast(1.0, True)], [Forecast(0.9, False)]]
    rows = [calibration.summary(rounds), calibration.summary([[Forecast(0.09, True)]])]
    assert report.pooled_tenths(rows) == [(0, 2, 0.045, 0.5), (9, 2, 0.95, 0.5)]


def test_the_command_prints_saves_and_plots(tmp_path, capsys):
    saved = tmp_path / "results.json"
    saved.write_text(json.dumps({"peer": []}))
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
        (["peer", "--players", "2"], "nothing to run"),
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


def test_the_manual_quotes_the_saved_results():
    manual = "".join((DOCS / page).read_text("utf-8") for page in ("bots.md", "coach.md"))
    results = json.loads((DOCS / "bots.json").read_text(encoding="utf-8"))
    assert set(results) >= set(arena.SUITES)
    for suite, rows in results.items():
        # A second table has CPython's times, where the manual gives the page's.
        assert report.tables({suite: rows}).partition("\n\n")[0] in manual
