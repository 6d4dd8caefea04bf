"""Running a bot, playing against it, and a league, on the fake page."""

import re

import pytest

from fake_page import FakePage
from fake_workshop import HANGS, FakeWorkshop
from twelve_chips import Rules
from twelve_chips.contests.messages import read_view
from twelve_chips.features.workshop import duel
from twelve_chips.features.workshop.steps import STEPS
from twelve_chips.lab import arena
from twelve_chips.lab.contest import Contest
from twelve_chips.ui.actions import Chip

FIRST = "def choose(view):\n    return view.legal_moves()[0]\n"


def bot(*lines):
    return "def choose(view):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.fixture
def shop():
    return FakeWorkshop("seed=7&speed=instant").settle()


@pytest.fixture
def short_runs(monkeypatch):
    monkeypatch.setattr(duel, "DEALS", 5)
    monkeypatch.setattr(duel, "_CHOICES_KEPT", 8)


def test_nothing_runs_before_a_press(shop):
    shop.drop({"mine.py": FIRST}).drop({"a.py": FIRST, "b.py": FIRST})
    assert (shop.state, shop.requests) == ("ready", [])


def test_a_run_is_the_arenas_duel_and_its_costliest_move_opens_in_the_review(
    shop, short_runs, tmp_path
):
    assert len(shop.code.splitlines()) == 5
    (tmp_path / "mine.py").write_text(shop.code)
    contest = Contest(str(tmp_path / "mine.py"), "easy", Rules(2), seed=7)
    row = contest.summary([contest.sample(deal) for deal in range(5)])
    shop.press("run")
    assert f"Won {100 * row['share']:.1f} ± {100 * row['margin']:.1f}%" in shop.html
    assert (shop.state, len(shop.sandboxes)) == ("done", 1)
    worst, *others = shop.workshop.runs.costly
    assert all(worst.cost >= other.cost for other in others)
    scene = shop.press("review-move", 0).scene
    assert (scene.view.steps, scene.view.hand) == (worst.move.view.steps, worst.move.view.hand)
    assert scene.badges[worst.better].is_best
    assert scene.remark.key != "review.working"


def test_a_bots_variables_and_its_chance_serve_one_round_at_a_time(shop, short_runs, monkeypatch):
    code = "import random\nseen = []\n" + bot(
        "if len(view.steps) < 2: seen.clear()",
        "assert all(view.steps[: len(earlier)] == earlier for earlier in seen)",
        "seen.append(view.steps)",
        "return random.choice(view.legal_moves())",
    )
    monkeypatch.setattr(duel, "_CHOICES_KEPT", 0)
    at_once = shop.run(code).workshop.runs.duel.share
    no_room = "import sys\nassert not hasattr(sys.stdout, 'used')\nsys.stdout.used = True\n"
    assert (shop.run(no_room + code).workshop.runs.duel.share, shop.state) == (at_once, "done")


@pytest.mark.parametrize(("top", "copies"), [("import random\n", 16), ("table = {}\n", 4)])
def test_views_go_in_batches_and_a_file_with_variables_has_few_copies(
    shop, short_runs, top, copies
):
    shop.run(top + FIRST)
    assert [request[0] for _, request in shop.requests].count("open") == copies
    assert max(shop.batches) == copies // 2


def test_the_prints_kept_are_those_of_the_first_rounds(shop, short_runs):
    prints = shop.run(bot("print(1)", "return view.legal_moves()[0]")).workshop.runs.duel.prints
    assert len(prints) == 40
    assert prints[-1].move.round_number < 12


def test_a_sandbox_is_sent_its_own_seats_view_and_never_the_deals_seed(short_runs):
    shop = FakeWorkshop("seed=123456789012").settle().press("run")
    requests = [request for number, request in shop.requests if number == 1]
    assert requests[:16] == [["open", shop.code]] * 16
    for _, _, _, fields in requests[16:]:
        assert len(read_view(fields).legal_moves()) > 1
    assert "123456789012" not in str(shop.requests)


@pytest.mark.parametrize(
    ("code", "level", "verdict"),
    [
        (STEPS[-1], "random", "Your bot beats Random!"),
        (FIRST, "hard", "Hard is still the stronger"),
    ],
)
def test_the_ladder_keeps_each_result_and_marks_those_of_earlier_code(
    shop, monkeypatch, code, level, verdict
):
    monkeypatch.setattr(duel, "DEALS", 10)
    monkeypatch.setattr(duel, "_CHOICES_KEPT", 0)
    assert verdict in shop.press("pick-level", level).run(code).html
    shop = shop.reloaded().settle()
    assert ("ws-rung beaten" in shop.html) == (level == "random")
    assert "ws-won" in shop.html
    assert "Pale bars" not in shop.html
    assert "Pale bars" in shop.type(code + "# more").html


def test_moves_that_cost_little_are_not_called_costly(shop, short_runs, monkeypatch):
    monkeypatch.setattr("twelve_chips.features.workshop.costly._LEAST_COST", 1)
    assert "found no costly decision" in shop.press("run").html


def test_stop_ends_the_run_and_its_sandbox(shop):
    shop.send(shop.find("run"))
    while not shop.workshop.runs.duel.rounds:
        shop.tick()
    assert (shop.state, "Rounds played" in shop.html) == ("running", True)
    shop.press("stop")
    assert (shop.state, 1 in shop.sandboxes) == ("ready", False)
    rounds = shop.workshop.runs.duel.rounds
    assert rounds < 16
    assert f"Stopped. Rounds played: {rounds} of 200." in shop.html


def test_prints_stand_beside_their_moves_as_text(shop, short_runs):
    code = bot("print('<b>', view.legal_moves()[0])", "return view.legal_moves()[0]")
    html = shop.run(f"print('hello')\n{code}").html
    assert re.search(r"At the start</span></div><pre[^>]*>hello<", html)
    beside = re.findall(r">(\d+)</span></span></div><pre[^>]*>&lt;b> (\d+)<", html)
    assert len(beside) == 39
    assert all(chip == printed for chip, printed in beside)
    assert "are not shown" in html


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (bot("pass", "return 13"), 3, "answered 13, which is not a legal move"),
        (bot("return '1'"), 2, "answered '1', which"),
        (bot("view.legal_moves()[0]"), 2, "gave no answer"),
        (bot("return chip"), 2, "has no value yet"),
        (bot("return view.hands"), 2, "after the dot"),
        (bot("return view.hand[9]"), 2, "no such place"),
        (bot("return view.legal_moves[0]"), 2, "wrong kind"),
        (bot("return 1 / 0"), 2, "divided by zero"),
        (bot("return max([])"), 2, "is empty here"),
        (bot("return choose(view)"), 2, "calls itself"),
        (bot("raise MemoryError"), 2, "more than its 256 MB"),
        (bot("while True: print('spam')"), 2, "10000 characters"),
        (bot("try: print('x' * 10**6)", "except: return view.hand[0]"), 0, "10000 characters"),
        (bot(HANGS), 0, "its limit of 2 s"),
    ],
)
def test_a_fault_names_its_line_and_shows_the_position_and_the_legal_answers(
    shop, code, line, words
):
    html = shop.run(code).html
    assert (shop.state, shop.marked_line, shop.reloaded().code) == ("error", line, code)
    assert words in html
    assert (f"Line {line}." in html) == bool(line)
    moves = shop.workshop.runs.duel.faulty_move.view.legal_moves()
    assert f"from its hand. A legal answer was one of these numbers: {str(moves)[1:-1]}." in html
    assert html.count("ws-position") == 2


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def choose(view)\n", "Line 1. Python says “SyntaxError"),
        ("def choose(view):\nreturn 1", "spaces at the start"),
        ("import nothing", "only Python’s standard library"),
        ("", "no function choose"),
        ("def choose(): pass", "must take one thing"),
        ("class A:\n def choose(s, v): pass\nclass B(A): pass", "several bots: A, B"),
        (bot("return view.hand[0]"), "take a chip from the centre"),
    ],
)
def test_other_faults_are_told_in_plain_words(shop, code, words):
    assert words in shop.run(code).html
    assert shop.state == "error"


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "[]",
        "[" * 5000,
        '[["raised", 1e999, 0, 0], 0, 0]',
        '[["new", 1, "", ""], 0, ""]',
        "ended",
    ],
)
def test_an_answer_of_any_shape_is_only_the_bots_fault(shop, answer):
    shop.sandboxes[1].answer = lambda _: answer
    assert "shut down its own Python" in shop.press("run").html


def test_missing_files_are_told_and_a_second_try_works(short_runs, data_to_fetch):
    offline = type("Offline", (FakeWorkshop,), {"can_start_sandboxes": False})
    shop = offline().settle().press("run")
    assert (shop.state, "did not start" in shop.html) == ("error", True)
    shop.can_start_sandboxes, shop.has_network = True, False
    assert "data did not load" in shop.press("pick-level", "hard").press("run").html
    assert shop.press("pick-level", "random").press("run").state == "done"


def play_on(shop, watch=lambda: None):
    while shop.phase != "match-over":
        watch()
        shop.act(Chip(shop.scene.view.legal_moves()[0]))
    return shop


def test_a_game_against_the_bot_opens_later_without_its_code(shop):
    code = bot("print('hm')", "return view.legal_moves()[-1]")
    seen = []
    shop.type(code).enter("bot-name", "Robo").press("play-against")
    assert shop.scene.open_hands.keys() == {0}
    asked = len(shop.requests)
    assert len(shop.open("menu").press("close").requests) == asked
    record = play_on(shop, lambda: seen.append(shop.html)).match.record
    assert any("and printed: hm" in html for html in seen)
    assert {read_view(request[3]).seat for _, request in shop.requests[1:]} == {1}
    assert shop.press("continue").phase in ("play", "take")
    assert 1 not in shop.press("close").sandboxes
    for key in shop.storage.named("workshop"):
        del shop.storage[key]
    later = FakePage(storage=shop.storage).open("history").press("review-past", 0)
    assert (later.top.record, record.seats[1].name) == (record, "Robo")


def test_at_the_table_a_fault_costs_the_bot_its_choice(shop):
    seen = []
    play_on(shop.type(bot(HANGS)).press("play-against"), lambda: seen.append(shop.html))
    assert any("Does a loop never end? Its lowest legal chip" in html for html in seen)


def test_the_menu_leads_back_to_the_workshop(shop):
    shop.press("play-against").open("menu").press("open", "home")
    assert "code-editor" in shop.open("home").html


def test_a_league_is_the_arenas_for_the_same_seed(shop, tmp_path, monkeypatch, capsys):
    files = {
        "zoe.py": STEPS[-1],
        "Ann.py": "import random\n" + bot("return random.choice(view.legal_moves())"),
        "bo.py": "class Bo:\n def choose(self, view): return view.hand[-1]",
        "broken.py": "def choose(",
        "_helper.py": FIRST,
    }
    monkeypatch.chdir(tmp_path)
    for name, code in files.items():
        (tmp_path / name).write_text(code)
    shop.drop(files).enter("league-seed", "x").press("play-league")
    assert "is a whole number" in shop.html
    html = shop.enter("league-seed", " 42").press("set-league-deals", 5).press("play-league").html
    assert "--seed 42 --deals 5" in html
    assert "broken.py is left out. Line 1." in html
    assert (shop.state, len(shop.sandboxes)) == ("done", 1)
    monkeypatch.setattr(arena, "optional_module", lambda _: int("no plot"))
    arena.main(["--round-robin", ".", "--seed", "42", "--deals", "5", "--jobs", "1"])
    told = capsys.readouterr().out
    rows = re.findall(r"<td>(\d)</td><th[^>]*>(.*?)</th><td>(.*?)</td><td>(\d+)<", html)
    assert [row[:3] for row in rows] == re.findall(r"(?m)^\| (\d) \| (\S+) \| (.*) \|$", told)
    assert len(rows) == 3
    assert f"bo.py:Bo forfeited {shop.workshop.league.forfeits['bo.py:Bo']} of" in told
    opened = [number for number, request in shop.requests if request[0] == "open"]
    assert len(opened) == len(set(opened)) == 4


def test_a_league_does_not_wait_for_ever_on_an_endless_loop(shop):
    shop.drop({"loop.py": bot(HANGS), "first.py": FIRST}).press("set-league-deals", 5)
    html = shop.press("play-league").html
    assert "loop.py</th><td>-50.0 ± 0.0</td><td>20<" in html
    assert "overran its time or memory 5 times" in html
    assert "League" not in shop.press("close-league").html


def test_a_league_shows_its_progress_and_needs_two_bots(shop, monkeypatch):
    monkeypatch.setattr("twelve_chips.features.workshop.jobs._DRAW_SECONDS", 0)
    shop.drop({"a.py": FIRST, "b.py": FIRST}).send(shop.find("play-league"))
    assert "Bots started: 0 of 2" in shop.html
    while "Rounds played: 3 of 400" not in shop.html:
        shop.tick()
    assert shop.press("stop").state == "ready"
    assert "needs two bots" in shop.drop({"a.py": FIRST, "b.py": ""}).press("play-league").html
