"""A contest's games and forfeits, as records and links to step through in the page."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from twelve_chips.lab.bout import Bout
from twelve_chips.records.link import MATCH, Link, write_fragment
from twelve_chips.records.text.writer import write_text

_OWN_MACHINE = "http://127.0.0.1:8012/"
_SHOWN_OF_A_KIND = 3


def link_to(bout: Bout) -> str:
    site = os.environ.get("TWELVE_CHIPS_URL", "").rstrip("/")
    return (f"{site}/" if site else _OWN_MACHINE) + write_fragment(Link(MATCH, bout.record))


def _forfeit_line(bout: Bout) -> str:
    if not bout.forfeit:
        return ""
    (seat, cause), moves = bout.forfeit, bout.record.rounds[0].moves
    return f"{bout.players[seat]} in seat {seat + 1}, after {len(moves)} moves, {cause}"


def forfeits_told(bouts: Iterable[Bout]) -> str:
    """The first few of each bot, each with a link that ends at the position."""
    counts, lines = Counter[str](), []
    for bout in bouts:
        if bout.forfeit:
            counts[name := bout.players[bout.forfeit.seat]] += 1
            if counts[name] <= _SHOWN_OF_A_KIND:
                lines.append(f"- {_forfeit_line(bout)}\n  {link_to(bout)}")
    totals = (f"{name} forfeited {count} of its rounds." for name, count in counts.items())
    return "\n".join([*totals, *lines])


def write_games(bouts: Iterable[Bout], folder: Path) -> None:
    """A text record each, and `index.md` with each one's result and link."""
    rows = ["| Record | Seats | Won | Forfeit | Link |", "| --- | --- | --- | --- | --- |"]
    for number, bout in enumerate(bouts, 1):
        name = f"{number:05}.txt"
        (folder / name).write_text(write_text(bout.record), encoding="utf-8")
        winners = ", ".join(f"seat {seat + 1}" for seat in bout.winners)
        cells = name, ", ".join(bout.players), winners, _forfeit_line(bout), f"<{link_to(bout)}>"
        rows.append("| " + " | ".join(re.sub(r"[|\s]+", " ", cell) for cell in cells) + " |")
    (folder / "index.md").write_text("\n".join(rows) + "\n", encoding="utf-8")
