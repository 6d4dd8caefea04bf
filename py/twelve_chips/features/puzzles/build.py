"""What an embed's poster needs of the puzzles. It runs in the build, and never in the page."""

from pathlib import Path

from twelve_chips.features.puzzles.book import BOOK_FILE
from twelve_chips.features.puzzles.puzzle import DAILY_POOL, DAILY_STRIDE


def values() -> dict[str, object]:
    _, *lines = Path(__file__).with_name(BOOK_FILE).read_text("utf-8").splitlines()
    return {
        "puzzlePositions": [line.split()[0] for line in lines],
        "dailyPuzzle": {"dailyPool": DAILY_POOL, "dailyStride": DAILY_STRIDE},
    }
