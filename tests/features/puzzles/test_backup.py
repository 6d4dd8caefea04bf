from fake_page import FakePage
from stored import export_of
from twelve_chips.features.puzzles.log import PuzzleLog
from twelve_chips.features.puzzles.store import PuzzleStore


def test_the_puzzle_log_travels_in_the_history_file_and_merges():
    here, there = FakePage(), FakePage()
    logs = [PuzzleStore(page.session.context.store) for page in (here, there)]
    for number, log in enumerate(logs, 1):
        log.add(PuzzleLog(solved=frozenset({number})))
    there.open("import").enter("import-text", export_of(here))
    assert logs[1].log.solved == {1, 2}
