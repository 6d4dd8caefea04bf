"""The arena's results as Markdown tables."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from math import hypot
from statistics import fmean
from typing import Any, NamedTuple

from twelve_chips.contests.interval import ConfidenceInterval

Row = dict[str, Any]
Results = dict[str, list[Row]]


class CalibrationBin(NamedTuple):
    place: int
    decisions: int
    said: float
    won: float


def tables(results: Results) -> str:
    return "\n\n".join(_TABLES[suite](rows) for suite, rows in results.items())


def pooled_tenths(rows: list[Row]) -> list[CalibrationBin]:
    pooled = []
    for place, parts in enumerate(zip(*(row["tenths"] for row in rows), strict=True)):
        weights = [part["decisions"] for part in parts]
        if decisions := sum(weights):
            said, won = (fmean([part[key] for part in parts], weights) for key in ("said", "won"))
            pooled.append(CalibrationBin(place, decisions, said, won))
    return pooled


def markdown(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    heads = list(heads)
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def as_text(text: str) -> str:
    """For a cell: one line, in which nothing is markup, a link or a terminal's command."""
    line = " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())
    line = line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # An underscore inside a word is no markup, and file names are full of them.
    return re.sub(r"[\\`*\[\]|~$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", r"\\\g<0>", line)


def pairing_of(row: Row) -> str:
    return f"{row['challenger']} against {row['defender']}"


def _ladder(rows: list[Row]) -> str:
    by_table: dict[tuple[object, ...], list[ConfidenceInterval]] = {}
    for row in rows:
        table = row["players"], row["scoring"], row["rounds"], f"{100 / row['players']:.1f}"
        by_table.setdefault(table, []).append(ConfidenceInterval(row["share"], row["margin"]))
    return markdown(
        ("Players", "Scoring", "Rounds", "Fair, %", *dict.fromkeys(map(pairing_of, rows))),
        ((*table, *shares) for table, shares in by_table.items()),
    )


def _contests(rows: list[Row]) -> str:
    return markdown(
        ("One against copies", "Players", "Scoring", "Rounds", "Won, %", "ms a choice", "Ratio"),
        (
            (
                as_text(pairing_of(row)),
                row["players"],
                row["scoring"],
                row["rounds"],
                ConfidenceInterval(row["share"], row["margin"]),
                "{:.1f} and {:.1f}".format(*row["milliseconds"]),
                f"{row['milliseconds'][0] / max(row['milliseconds'][1], 0.001):.3g}×",
            )
            for row in rows
        ),
    )


def _shares(rows: list[Row]) -> str:
    return markdown(
        ("One against copies", "Players", "Scoring", "Rounds", "Fair, %", "Won, %"),
        (
            (
                pairing_of(row),
                row["players"],
                row["scoring"],
                row["rounds"],
                f"{100 / row['players']:.1f}",
                ConfidenceInterval(row["share"], row["margin"]),
            )
            for row in rows
        ),
    )


def _by_players(rows: list[Row]) -> dict[int, list[Row]]:
    sizes = sorted({row["players"] for row in rows})
    return {size: [row for row in rows if row["players"] == size] for size in sizes}


def _counts(rows: list[Row]) -> str:
    """Both scorings together, with a column for each table size."""
    totals: dict[int, Counter[str]] = {}
    for row in rows:
        totals.setdefault(row["players"], Counter()).update(row["counts"])
    return markdown(
        ("", *(f"{players} players" for players in totals)),
        (
            (name, *(counts[name] for counts in totals.values()))
            for name in dict.fromkeys(name for row in rows for name in row["counts"])
        ),
    )


def _hint(rows: list[Row]) -> str:
    return f"{_tenths(rows)}\n\n{_mean_errors(rows)}"


def _mean_errors(rows: list[Row]) -> str:
    lines = []
    for players, own in _by_players(rows).items():
        counts = [sum(tenth["decisions"] for tenth in row["tenths"]) for row in own]
        parts = [
            (row["error"], n / max(1, sum(counts))) for row, n in zip(own, counts, strict=True)
        ]
        error = sum(mean * share for (mean, _), share in parts)
        spread = hypot(*(spread * share for (_, spread), share in parts))
        rounds = sum(row["rounds"] for row in own)
        lines.append((players, rounds, sum(counts), f"{100 * error:+.1f}", f"{100 * spread:.1f}"))
    heads = "Players", "Rounds", "Decisions", "Mean error, points", "Its standard error"
    return markdown(heads, lines)


def _tenths(rows: list[Row]) -> str:
    by_size = {
        players: {
            tenth.place: f"{100 * (tenth.won - tenth.said):+.1f} of {tenth.decisions}"
            for tenth in pooled_tenths(own)
        }
        for players, own in _by_players(rows).items()
    }
    return markdown(
        (
            *("The hint said, %", "Decisions", "Its mean, %", "Won, %", "Gap, points"),
            *(f"{players} players" for players in by_size),
        ),
        (
            (
                f"{10 * place}–{10 * place + 10}",
                decisions,
                f"{100 * said:.1f}",
                f"{100 * won:.1f}",
                f"{100 * (won - said):+.1f}",
                *(gaps.get(place, "") for gaps in by_size.values()),
            )
            for place, decisions, said, won in pooled_tenths(rows)
        ),
    )


_TABLES: dict[str, Callable[[list[Row]], str]] = {
    "ladder": _ladder,
    "released": _shares,
    "exploration": _shares,
    "ismcts": _contests,
    "ceiling": _contests,
    "duel": _contests,
    "league": _contests,
    "hint": _hint,
    "proofs": _counts,
    "reasons": _counts,
}
