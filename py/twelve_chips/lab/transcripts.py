"""A contest's games and forfeits, as records and links to step through in the page."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from twelve_chips.lab.arena_round import PlayedRound
from twelve_chips.lab.report import markdown
from twelve_chips.records.link import MATCH, Link, write_fragment
from twelve_chips.records.text.writer import write_text

_OWN_MACHINE = "http://127.0.0.1:8012/"
_SHOWN_OF_A_KIND = 3


def link_to(played: PlayedRound) -> str:
    site = os.environ.get("TWELVE_CHIPS_URL", "").rstrip("/")
    return (f"{site}/" if site else _OWN_MACHINE) + write_fragment(Link(MATCH, played.record))


def _forfeit_line(played: PlayedRound) -> str:
    if not played.forfeit:
        return ""
    (seat, cause), moves = played.forfeit, played.record.rounds[0].moves
    return f"{played.players[seat]} in seat {seat + 1}, after {len(moves)} moves, {cause}"


def forfeit_report(rounds: Iterable[PlayedRound]) -> str:
    """The first few of each bot, each with a link that ends at the position."""
    counts, lines = Counter[str](), []
    for played in rounds:
        if played.forfeit:
            counts[name := played.players[played.forfeit.seat]] += 1
            if counts[name] <= _SHOWN_OF_A_KIND:
                lines.append(f"- {_forfeit_line(played)}\n  {link_to(played)}")
    totals = (f"{name} forfeited {count} of its rounds." for name, count in counts.items())
    return "\n".join([*totals, *lines])


def write_games(rounds: Iterable[PlayedRound], folder: Path) -> None:
    """A text record each, and `index.md` with each one's result and link."""
    rows = []
    for number, played in enumerate(rounds, 1):
        name = f"{number:05}.txt"
        (folder / name).write_text(write_text(played.record), encoding="utf-8")
        winners = ", ".join(f"seat {seat + 1}" for seat in played.winners)
        cells = (
            name,
            ", ".join(played.players),
            winners,
            _forfeit_line(played),
            f"<{link_to(played)}>",
        )
        rows.append([re.sub(r"[|\s]+", " ", cell) for cell in cells])
    index = markdown(("Record", "Seats", "Won", "Forfeit", "Link"), rows)
    (folder / "index.md").write_text(index + "\n", encoding="utf-8")
