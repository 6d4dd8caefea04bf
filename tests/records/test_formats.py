import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fake_page import SAMPLES, FakePage, FakeStorage
from fuzzing import damaged, quick, value_or_refusal
from stored import sample
from twelve_chips import Match
from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS, TOKENS_TO_WIN
from twelve_chips.features.importer.past_match import read_backup_match
from twelve_chips.i18n import Words
from twelve_chips.match.new_match import new_match
from twelve_chips.records import link as links
from twelve_chips.records.address import read_address
from twelve_chips.records.history_file import read_backup, read_entry
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.link_search import find_link
from twelve_chips.records.text.reader import read_transcript
from twelve_chips.records.text.writer import write_text
from twelve_chips.records.validation import NAME_LIMIT, PLAYERS, clean_name
from twelve_chips.storage.save_format import read_save, write_save
from twelve_chips.storage.settings import read_settings

TEXT, LINK = sample("record-1.txt"), sample("match-link-1.txt").strip()
RECORD = read_transcript(TEXT).link.record
names = st.text(max_size=20).map(clean_name)
seats = st.one_of(
    names.map(lambda name: Participant(name=name)), st.sampled_from(PLAYERS).map(Participant)
)


@st.composite
def games(draw):
    lineup = Lineup(
        tuple(draw(st.lists(seats, min_size=2, max_size=4))),
        draw(st.sampled_from(["bust", "halve"])),
        draw(st.booleans()),
    )
    seed, daily = draw(st.integers()), draw(st.sampled_from(["", "2026-12-25"]))
    save, chance = new_match(lineup, "2026-12-25T10:00:00", seed, daily), Chance(seed)
    game = save.match
    for _ in range(draw(st.integers(0, 400))):
        if game.round.phase != "over":
            game.apply(chance.shuffled(game.round.legal_moves())[0])
        elif not game.winners:
            game.next_round()
    if draw(st.booleans()):
        game.setup = game.setup._replace(assisted=True)
    return save


@quick
@given(games())
def test_every_format_gives_back_what_went_in(save):
    record = save.match.record
    assert read_transcript(write_text(record)).link.record == record
    assert links.read_code(links.write_code(record)) == record
    saved = read_save(write_save(save))
    assert (saved.match.record, saved.match.seed) == (record, save.match.seed)
    assert saved[1:] == save[1:]


def test_released_samples_open_whole():
    assert RECORD.seats == (Participant(name="Аня"), Participant("easy"), Participant("medium"))
    assert RECORD.rounds[0].deal == (((5, 6, 11, 12), (1, 3, 7, 8), (2, 4, 9, 10)), 2)
    assert Match.from_record(RECORD).winners
    assert find_link(LINK) == links.Link("m", RECORD)
    position = find_link(sample("position-link-1.txt"))
    assert position.kind == "p"
    assert Match.from_record(position.record).view(0) == Match.from_record(RECORD.until(1, 7)).view(
        0
    )
    (match,) = read_backup(sample("history-1.json"))
    assert links.read_code(read_backup_match(match, 1).code) == RECORD

    storage = FakeStorage(json.loads(sample("storage-1.json")))
    page = FakePage(storage=storage)
    assert page.match.record == RECORD.until(1, 7)
    assert page.session.context.setting("theme") == "dark"
    assert page.session.navigator.lineup.seats == RECORD.seats
    page.open("history").press("review-past", 0)
    assert page.top.record == RECORD
    assert not page.session.context.notices


READ_SAMPLES = """
import sys
from pathlib import Path
from twelve_chips.records.history_file import read_backup
from twelve_chips.records.link_search import find_link
from twelve_chips.records.text.reader import read_transcript
from twelve_chips.records.challenge import read_challenge
from twelve_chips.records.link import read_code, write_code
from twelve_chips.records.text.writer import write_text

samples = Path(sys.argv[1])
for path in sorted([*samples.glob("*-link-*.txt"), *samples.glob("record-*.txt")]):
    text = path.read_text("utf-8")
    link = find_link(text) if "link" in path.name else read_transcript(text).link
    print(ascii(link), write_code(link.record, link.notes))
print(ascii(read_backup_match(read_backup((samples / "history-1.json").read_text())[0], 1)))
print(read_challenge((samples / "challenge-1.txt").read_text().strip()))
"""
GROW_THE_GAME = """
from twelve_chips.bots import levels
from twelve_chips.engine import rules
from twelve_chips.records import validation

rules.SCORINGS = ("double", *rules.SCORINGS)
rules.PLAYER_COUNTS = (1, *rules.PLAYER_COUNTS)
levels.REGISTRY = {"rookie": levels.Level("rookie", 15, "simple", "calm"), **levels.REGISTRY}
levels.LEVELS = tuple(levels.REGISTRY)
validation.PLAYERS += ("rookie",)
validation.NAME_LIMIT += 10
"""
SEAT_THE_NEW_LEVEL = """
record = link.record._replace(seats=(link.record.seats[0]._make(["rookie", "", 0]),) * 3)
assert read_code(write_code(record)) == read_transcript(write_text(record)).link.record == record
"""


def test_a_new_scoring_level_or_table_size_changes_no_released_format():
    def printed(script):
        command = [sys.executable, "-c", script, SAMPLES]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.check_output(command, env=environment, text=True)

    today = printed(READ_SAMPLES)
    assert LINK.partition("=")[2] in today
    assert printed(GROW_THE_GAME + READ_SAMPLES + SEAT_THE_NEW_LEVEL) == today


def test_the_levels_keep_their_released_codes():
    codes = {name: level.code for name, level in REGISTRY.items()}
    assert codes.items() >= {"random": 1, "easy": 2, "medium": 3, "hard": 4, "master": 5}.items()
    assert codes["gentle"] == 6


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("scoring", SCORINGS)
def test_a_link_has_room_for_every_table(players, scoring):
    """If this fails, the game has outgrown the link, which then needs a new version."""
    for seat in *map(Participant, PLAYERS), Participant(name="🎲" * NAME_LIMIT):
        match = new_match(Lineup((seat,) * players, scoring), "2026-12-25T10:00:00", 1).match
        record = match.record._replace(head_start=(TOKENS_TO_WIN - 1,) * players)
        assert links.read_code(links.write_code(record)) == record


def test_a_level_with_no_room_in_a_link_is_not_written_as_another(monkeypatch):
    monkeypatch.setitem(links._CODES, "easy", 16)
    with pytest.raises(ValueError, match="no room for 16"):
        links.write_code(RECORD)


def test_reading_codes_and_addresses_loads_no_paste_cleaning():
    script = (
        "import sys, twelve_chips.records.address, twelve_chips.records.history_file\n"
        "print(*sys.modules)"
    )
    command = [sys.executable, "-S", "-c", script]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = set(subprocess.check_output(command, env=environment, text=True).split())
    assert "twelve_chips.records.link" in loaded
    assert not loaded & {"html", "email", "quopri", "twelve_chips.records.markup"}


@settings(quick, max_examples=500)
@given(st.integers(0, 2**400), st.integers(0, 300))
def test_a_link_with_a_right_check_and_any_content_gives_a_value_or_our_error(noise, place):
    whole = int(links._parts(LINK.partition("=")[2])[1], 36)
    body = links._in_digits(whole % 2**place + noise * 2**place)
    code = "1" + links._in_digits(len(body), 2) + body
    value_or_refusal(links.read_code, code + links._check_of(code))


STORED = json.loads(sample("storage-1.json"))
json_values = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=5)),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("prefix", "read"), [("match", read_save), ("settings", read_settings), ("hist", read_entry)]
)
@quick
@given(st.data())
def test_stored_text_gives_a_value_or_our_error(prefix, read, data):
    (text,) = FakeStorage(STORED).named(prefix).values()
    value_or_refusal(read, data.draw(damaged(text)))
    field = data.draw(st.sampled_from(sorted(json.loads(text))))
    value_or_refusal(read, json.dumps(json.loads(text) | {field: data.draw(json_values)}))


@settings(quick, max_examples=400)
@given(st.text() | damaged("?players=3&scoring=bust&bots=easy,hard&seed=7&lang=ru&speed=instant"))
def test_any_address_gives_a_table_or_named_problems(query):
    address = read_address(query)
    assert not (address.starts and address.problems)
    assert address.lineup is None or address.lineup.rules.players in (2, 3, 4)
    assert all(problem.args["name"] in Words("en").of(problem) for problem in address.problems)


@pytest.mark.parametrize(
    ("query", "players"),
    [
        ("players=3&bots=easy,hard&utm_source=x", "person easy hard"),
        ("players=4&bots=Easy%2C+master", "person person easy master"),
        ("players=2&bots=", "person person"),
        ("players=3", "person easy medium"),
    ],
)
def test_bots_fill_the_last_seats(query, players):
    address = read_address(query)
    assert address.starts
    assert [seat.player for seat in address.lineup.seats] == players.split()


@pytest.mark.parametrize(
    "bad",
    [
        "players=1",
        "scoring=x",
        "bots=people",
        "bots=easy,easy,easy",
        "seed=1.5",
        "lang=de",
        "speed=",
    ],
)
def test_a_bad_value_is_named(bad):
    (problem,) = read_address(f"players=2&{bad}").problems
    assert bad in Words("en").of(problem)
