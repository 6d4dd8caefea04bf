"""A contest's games and forfeits, as records and links to step through in the page."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from twelve_chips.engine.match import Match
from twelve_chips.lab.arena_round import PlayedRound
from twelve_chips.lab.report import as_text, markdown
from twelve_chips.records.link import MATCH, Link, write_fragment
from twelve_chips.records.text.writer import write_text

_OWN_MACHINE = "http://127.0.0.1:8012/"
_SHOWN_OF_A_KIND = 3
_MOST_GAMES = 24


def link_to(played: PlayedRound) -> str:
    site = os.environ.get("TWELVE_CHIPS_URL", "").rstrip("/")
    return (f"{site}/" if site else _OWN_MACHINE) + write_fragment(Link(MATCH, played.record))


def _forfeit_line(played: PlayedRound) -> str:
    if not played.forfeit:
        return ""
    (seat, cause), moves = played.forfeit, played.record.rounds[0].moves
    return f"{played.players[seat]} in seat {seat + 1}, after {len(moves)} moves, {cause}"


def _printable(text: str) -> str:
    """A bot's words must not be able to command the terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in text)


def forfeit_report(rounds: Iterable[PlayedRound]) -> str:
    """The first few of each bot, each with a link that ends at the position."""
    counts, lines = Counter[str](), []
    for played in rounds:
        if played.forfeit:
            counts[name := played.players[played.forfeit.seat]] += 1
            if counts[name] <= _SHOWN_OF_A_KIND:
                lines.append(f"- {_printable(_forfeit_line(played))}\n  {link_to(played)}")
    totals = (f"{name} forfeited {count} of its rounds." for name, count in counts.items())
    return "\n".join([*totals, *lines])


def _lead(played: PlayedRound) -> float:
    """The challenger's score, less the best of the others'."""
    scores = Match.from_record(played.record).round.result().scores
    return scores.pop(played.challenger) - max(scores)


def telling_games(rounds: Iterable[PlayedRound]) -> list[PlayedRound]:
    """Each challenger's heaviest loss and biggest win, and each bot's first forfeit."""
    forfeits: dict[str, PlayedRound] = {}
    finished: dict[str, list[PlayedRound]] = defaultdict(list)
    for played in rounds:
        if played.forfeit:
            forfeits.setdefault(played.players[played.forfeit.seat], played)
        else:
            finished[played.players[played.challenger]].append(played)
    losses = [min(own, key=_lead) for own in finished.values()]
    wins = [max(own, key=_lead) for own in finished.values()]
    chosen = [*forfeits.values(), *losses, *(each for each in wins if each not in losses)]
    return chosen[:_MOST_GAMES]


def write_games(rounds: Iterable[PlayedRound], folder: Path) -> None:
    """A text record each, and `index.md` with each one's result and link."""
    rows = []
    for number, played in enumerate(rounds, 1):
        name = f"{number:05}.txt"
        (folder / name).write_text(write_text(played.record), encoding="utf-8")
        winners = ", ".join(f"seat {seat + 1}" for seat in played.winners)
        cells = name, ", ".join(played.players), winners, _forfeit_line(played)
        rows.append([*map(as_text, cells), f"<{link_to(played)}>"])
    index = markdown(("Record", "Seats", "Won", "Forfeit", "Link"), rows)
    (folder / "index.md").write_text(index + "\n", encoding="utf-8")
