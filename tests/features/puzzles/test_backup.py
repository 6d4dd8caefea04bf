import json

from fake_page import FakePage
from stored import export_of
from twelve_chips.features.puzzles.log import MISSED_LIMIT, Missed, PuzzleLog
from twelve_chips.features.puzzles.log_format import write_log
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.records.history_file import Note, write_backups


def test_the_puzzle_log_travels_in_the_history_file_and_merges():
    here, there = FakePage(), FakePage()
    logs = [PuzzleStore(page.session.context.store) for page in (here, there)]
    for number, log in enumerate(logs, 1):
        log.add(PuzzleLog(solved=frozenset({number})))
    there.open("import").enter("import-text", export_of(here))
    assert logs[1].log.solved == {1, 2}


def test_a_log_past_its_limit_is_refused_with_the_limit():
    missed = {f"{n}": Missed("2026-01-01T10:00:00", 1) for n in range(MISSED_LIMIT + 1)}
    note = Note("puzzles", json.loads(write_log(PuzzleLog(missed=missed))))
    page = FakePage().open("import").enter("import-text", *write_backups([], [note]))
    assert "“missed” is longer than the limit of 100" in page.html
    assert not page.storage.named("puzzles")
