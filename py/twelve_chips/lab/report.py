"""The arena's results as Markdown tables and a plot."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from twelve_chips.lab.interval import Estimate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Row = dict[str, Any]
Results = dict[str, list[Row]]


class Tenth(NamedTuple):
    place: int
    decisions: int
    said: float
    won: float


def tables(results: Results) -> str:
    return "\n\n".join(_TABLES[suite](rows) for suite, rows in results.items())


def pooled_tenths(rows: list[Row]) -> list[Tenth]:
    pooled = []
    for place, parts in enumerate(zip(*(row["tenths"] for row in rows), strict=True)):
        if decisions := sum(part["decisions"] for part in parts):
            said, won = (
                sum(part["decisions"] * part[key] for part in parts) / decisions
                for key in ("said", "won")
            )
            pooled.append(Tenth(place, decisions, said, won))
    return pooled


def draw(results: Results, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 4.6), layout="constrained")
    contests, hint = figure.subplots(1, 2, width_ratios=(3, 2))
    shown = [rows for suite, rows in results.items() if suite != "exploration"]
    _draw_contests(contests, [row for rows in shown for row in rows if "share" in row])
    _draw_hint(hint, pooled_tenths(results.get("hint", [])))
    figure.savefig(path, dpi=90)


def markdown(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    heads = list(heads)
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _pairing(row: Row) -> str:
    return f"{row['challenger']} against {row['defender']}"


def _ladder(rows: list[Row]) -> str:
    by_table: dict[tuple[object, ...], list[Estimate]] = {}
    for row in rows:
        table = row["players"], row["scoring"], row["rounds"], f"{100 / row['players']:.1f}"
        by_table.setdefault(table, []).append(Estimate(row["share"], row["margin"]))
    return markdown(
        ("Players", "Scoring", "Rounds", "Fair, %", *dict.fromkeys(map(_pairing, rows))),
        ((*table, *shares) for table, shares in by_table.items()),
    )


def _contests(rows: list[Row]) -> str:
    return markdown(
        ("One against copies", "Players", "Scoring", "Rounds", "Won, %", "ms a choice", "Ratio"),
        (
            (
                _pairing(row),
                row["players"],
                row["scoring"],
                row["rounds"],
                Estimate(row["share"], row["margin"]),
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
                _pairing(row),
                row["players"],
                row["scoring"],
                row["rounds"],
                f"{100 / row['players']:.1f}",
                Estimate(row["share"], row["margin"]),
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


def _reasons(rows: list[Row]) -> str:
    times = markdown(
        ("Players", "Scoring", "A hint: median, ms", "95%", "Most", "A slice: 99.9%, ms", "Most"),
        ((row["players"], row["scoring"], *row["hint_ms"], *row["slice_ms"]) for row in rows),
    )
    return f"{_counts(rows)}\n\n{times}"


def _hint(rows: list[Row]) -> str:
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
    "reasons": _reasons,
}


def _draw_contests(axes: "Axes", rows: list[Row]) -> None:
    pairings = list(dict.fromkeys(map(_pairing, rows)))
    kinds = sorted({(row["players"], row["scoring"]) for row in rows})
    for place, (players, scoring) in enumerate(kinds):
        own = [row for row in rows if (row["players"], row["scoring"]) == (players, scoring)]
        axes.errorbar(
            [100 * (row["share"] - 1 / players) for row in own],
            [pairings.index(_pairing(row)) + 0.13 * (place - (len(kinds) - 1) / 2) for row in own],
            xerr=[100 * row["margin"] for row in own],
            fmt="^os"[players - 2],
            color=("#1f55b0", "#c0332b", "#0f4a3c")[players - 2],
            markerfacecolor=None if scoring == "bust" else "white",
            markersize=5,
            label=f"{players} players, {scoring}",
        )
    axes.axvline(0, color="grey", linewidth=1)
    axes.set_yticks(range(len(pairings)), pairings)
    axes.invert_yaxis()
    axes.set(title="Rounds won, with 95% intervals", xlabel="Points above a fair share")
    if rows:
        axes.legend(fontsize="small", loc="upper left")


def _draw_hint(axes: "Axes", tenths: list[Tenth]) -> None:
    axes.fill_between([0, 100], [-4, 96], [4, 104], color="#f2c14e", alpha=0.4, label="Four points")
    said, won = [100 * tenth.said for tenth in tenths], [100 * tenth.won for tenth in tenths]
    axes.plot(said, won, "o-", color="#0f4a3c", label="Each tenth")
    axes.set(title="The hint", xlabel="Said, %", ylabel="Won, %", xlim=(0, 100), ylim=(0, 100))
    axes.legend(fontsize="small")
