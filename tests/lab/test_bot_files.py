"""A class's bots in the arena, well behaved and not."""

import re
from pathlib import Path

import pytest

from twelve_chips import Rules
from twelve_chips.engine.view import View
from twelve_chips.features.importer.pasted import read_import
from twelve_chips.lab import arena
from twelve_chips.lab.contest import Contest
from twelve_chips.records.link_search import find_link

PAGE = (Path(__file__).parents[2] / "docs/your-bot.md").read_text("utf-8")
MINE = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
BOT = "import os\nclass Bot:\n def __init__(self, seed): pass\n def choose(self, view):\n  {}\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TWELVE_CHIPS_URL", raising=False)


def test_the_manuals_bot_is_short_and_beats_easy_as_it_says(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    contest = Contest(f"{tmp_path}/mine.py:Mine", "easy", Rules(3), seed=9001)
    row = contest.summary([contest.sample(deal) for deal in range(36)])
    assert len(MINE.splitlines()) <= 15
    assert row["share"] - row["margin"] > 1 / 3
    assert f"{100 * row['share']:.1f} ± {100 * row['margin']:.1f}" in PAGE


def test_the_manual_lists_all_of_a_view():
    assert [name for name in View._fields if f"`{name}`" not in PAGE] == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "raised ZeroDivisionError at line 6: division by zero"),
        ("return 13", "returned 13, which is not one of ["),
        ("return str(view.legal_moves()[0])", "returned '"),
        ("pass", "returned None, which"),
        ("raise SystemExit", "raised SystemExit at line 6"),
        ("os._exit(1)", "ended its process"),
        ("while True: pass", "took longer than the limit of 0.5 s"),
    ],
)
def test_a_fault_forfeits_that_round_and_the_next_is_played(tmp_path, body, cause):
    fault = (
        f"if view.seat == view.first_leader == 0:\n   {body}\n  else: return view.legal_moves()[0]"
    )
    (tmp_path / "bot.py").write_text(BOT.format(fault))
    contest = Contest(f"{tmp_path}/bot.py:Bot", "easy", Rules(2), 1, limit=0.5, keeps_games=True)
    first, *others = contest.sample(0).rounds
    assert (first.forfeit.seat, first.winners) == (0, [1])
    assert first.forfeit.cause.startswith(cause)
    assert [played.forfeit for played in others] == [None] * 3


def test_a_round_robin_ranks_plots_names_faults_and_writes_every_game(tmp_path, capsys):
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "mine.py").write_text(MINE)
    (folder / "rash.py").write_text(BOT.format("print('hm'); return 0"))
    (folder / "broken.py").write_text("class (")
    arena.main(
        ["--round-robin", "class", "medium", "--deals", "5", "--games", "out", "--jobs", "1"]
    )
    told = capsys.readouterr().out
    assert "Left out: class/broken.py, line 1" in told
    assert "| 3 | class/rash.py:Bot | -50.0 ± 0.0 |" in told
    assert "class/rash.py:Bot forfeited 40 of its rounds." in told
    assert find_link(re.search(r"http://\S+", told)[0]).record.rules == Rules(2)
    assert (tmp_path / "standings.png").read_bytes().startswith(b"\x89PNG")
    rows = re.findall(r"\| (\d+\.txt) .*<(\S+)>", (tmp_path / "out/index.md").read_text())
    assert len(rows) == 3 * 5 * 4
    for name, link in rows:
        assert read_import((tmp_path / "out" / name).read_bytes()).found == find_link(link)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--duel", "none.py:A", "easy"], "none.py raised FileNotFoundError"),
        (["--round-robin", "."], "two bots or more"),
        (["--duel", "easy", "easy", "--limit", "0"], "more than 0 seconds"),
    ],
)
def test_a_contest_that_cannot_run_is_refused_first(arguments, message, capsys):
    with pytest.raises(SystemExit):
        arena.main(arguments)
    assert message in capsys.readouterr().err
