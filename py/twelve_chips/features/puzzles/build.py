"""What an embed's poster needs of the puzzles. It runs in the build, and never in the page."""

from pathlib import Path

from twelve_chips.features.puzzles.book import BOOK_FILE, Book
from twelve_chips.features.puzzles.schedule import daily_cycle


def values() -> dict[str, object]:
    text = Path(__file__).with_name(BOOK_FILE).read_text("utf-8")
    positions = [line.split()[0] for line in text.splitlines()[1:]]
    return {
        "puzzlePositions": positions,
        "dailyPositions": [positions[number - 1] for number in daily_cycle(Book(text))],
    }
