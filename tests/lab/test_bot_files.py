"""A class's bots in the arena, well behaved and not."""

import os
import pickle
import re
import socket
import subprocess
import sys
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
    contest = Contest(f"{tmp_path}/mine.py", "easy", Rules(3), seed=9001)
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
        ["--round-robin", "class", "medium", "--deals", "5", "--games", "out", "--all-games"]
    )
    told = capsys.readouterr().out
    assert "Left out: class/broken.py is not valid Python at line 1" in told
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
        (["--duel", "easy", "easy", "--all-games"], "needs --games"),
        (["--round-robin", "."], "two bots or more"),
        (["--duel", "easy", "easy", "--limit", "0"], "more than 0 seconds"),
    ],
)
def test_a_contest_that_cannot_run_is_refused_first(arguments, message, capsys):
    with pytest.raises(SystemExit):
        arena.main(arguments)
    assert message in capsys.readouterr().err


FIRST = "def choose(view):\n    return view.legal_moves()[0]\n"
METHOD = "    def choose(self, view):\n        return view.legal_moves()[0]\n"
SMALL = ["--players", "2", "--scoring", "bust", "--deals", "5", "--jobs", "1"]


def rounds_of(file, source):
    file.write_text(source, "utf-8")
    return Contest(str(file), "easy", Rules(2), 1, limit=60, keeps_games=True).sample(0).rounds


@pytest.mark.parametrize(
    "source",
    [
        FIRST,
        f"\ufeff# Аня\n{FIRST}if __name__ == '__main__':\n    1 / 0\n",
        f"class Bot:\n{METHOD}",
        f"class Bot:\n    def __init__(self, number): number + 1\n{METHOD}",
        f"import dataclasses\n@dataclasses.dataclass\nclass Bot:\n    seed: 'int'\n{METHOD}",
    ],
)
def test_a_function_or_any_class_plays(tmp_path, source):
    assert [played.forfeit for played in rounds_of(tmp_path / "mine.py", source)] == [None] * 4


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def choose(view:\n", "is not valid Python at line 1"),
        ("import nothing", "raised ModuleNotFoundError at line 1"),
        ("def pick(view): pass", "has no function choose(view)"),
        ("def choose(): pass", "has a choose that cannot be called with a view alone"),
        (
            f"class A:\n    def __init__(self): 1 / 0\n{METHOD}",
            "raised ZeroDivisionError at line 2",
        ),
        (f"class A:\n{METHOD}class B(A): pass", "has several bots (A, B)"),
    ],
)
def test_a_bot_that_cannot_start_stops_the_run_with_the_cause(tmp_path, capsys, source, cause):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(SystemExit):
        arena.main(["--duel", "mine.py", "easy"])
    assert f"mine.py {cause}" in capsys.readouterr().err


def test_a_bot_runs_as_a_script_in_its_own_folder_does(tmp_path):
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "beside.py").write_text("PLACE = 0")
    # What `pickle.dump(Model(), file)` writes under `python mine.py`.
    (folder / "model.pickle").write_bytes(pickle.PROTO + b"\2c__main__\nModel\n)\x81.")
    source = """
import multiprocessing, pickle, beside
class Model:
    place = beside.PLACE
def place_in(model):
    return model.place
places = []
def choose(view):
    if not places:
        with open("model.pickle", "rb") as file:
            model = pickle.load(file)
        for method in (None, "spawn"):
            with multiprocessing.get_context(method).Pool(1) as pool:
                places.extend(pool.map(place_in, [model]))
    return view.legal_moves()[sum(places)]
"""
    assert [played.forfeit for played in rounds_of(folder / "mine.py", source)] == [None] * 4


def test_a_bot_that_uses_random_repeats_itself(tmp_path):
    source = "import random\ndef choose(view):\n    return random.choice(view.legal_moves())"
    one, other = (rounds_of(tmp_path / name, source) for name in ("one.py", "other.py"))
    assert [each.record.rounds for each in one] == [each.record.rounds for each in other]


@pytest.mark.skipif(sys.platform == "win32", reason="There, a busy bot ends after its choice.")
def test_killing_the_arena_ends_its_workers_its_bots_and_their_children(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        (tmp_path / "mine.py").write_text(f"""
import socket, subprocess, sys
def choose(view):
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
    socket.create_connection({server.getsockname()})
    sum(range(10**10))
""")
        command = [sys.executable, "-m", "twelve_chips.lab.arena", "--duel", "mine.py", "easy"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        running = subprocess.Popen(
            [*command, *SMALL, "--limit", "99"], env=environment, stderr=subprocess.PIPE
        )
        server.settimeout(90)
        server.accept()[0].close()
    running.kill()
    # They all hold this pipe, so it ends only when the last of them has.
    running.communicate(timeout=60)


def test_only_telling_games_are_written_and_a_bots_text_stays_text(tmp_path):
    (tmp_path / "mine.py").write_text(f"""
{FIRST}
usual = choose
def choose(view):
    if view.seat == view.first_leader == 1:
        raise ValueError("<img src=x> [go](http://x.example) *a* | `b`\\n# c\\x1b")
    return usual(view)
""")
    arena.main(["--duel", "mine.py", "easy", *SMALL, "--games", "out"])
    forfeit, loss, win = (tmp_path / "out/index.md").read_text().splitlines()[2:]
    assert len(list((tmp_path / "out").iterdir())) == 4
    assert r"&lt;img src=x&gt; \[go\](http\://x.example) \*a\* \| \`b\` # c |" in forfeit
    for row, has_won in ((loss, False), (win, True)):
        _, seats, winners, *_ = row.strip("| ").split(" | ")
        assert (winners == f"seat {seats.split(', ').index('mine.py') + 1}") == has_won
