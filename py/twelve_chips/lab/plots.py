"""The arena's results as pictures."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from twelve_chips.contests.league import Standings
from twelve_chips.lab.report import CalibrationBin, Results, Row, pairing_of, pooled_tenths


def plot_results(results: Results, path: Path) -> None:
    figure = Figure(figsize=(11, 4.6), layout="constrained")
    contests, hint = figure.subplots(1, 2, width_ratios=(3, 2))
    shown = [rows for suite, rows in results.items() if suite != "exploration"]
    _draw_contests(contests, [row for rows in shown for row in rows if "share" in row])
    _draw_hint(hint, pooled_tenths(results.get("hint", [])))
    figure.savefig(path, dpi=90)


def plot_standings(standings: Standings, path: Path) -> None:
    figure = Figure(figsize=(8, 1.5 + 0.4 * len(standings)), layout="constrained")
    axes = figure.subplots()
    means, margins = (
        [100 * part for part in column] for column in zip(*standings.values(), strict=True)
    )
    axes.errorbar(means, range(len(standings)), xerr=margins, fmt="o", color="#0f4a3c")
    axes.axvline(0, color="grey", linewidth=1)
    axes.set_yticks(
        range(len(standings)), [Path(name).name for name in standings], parse_math=False
    )
    axes.invert_yaxis()
    axes.set(title="Rounds won, with 95% intervals", xlabel="Points above a fair share")
    figure.savefig(path, dpi=90)


def _draw_contests(axes: Axes, rows: list[Row]) -> None:
    pairings = list(dict.fromkeys(map(pairing_of, rows)))
    kinds = sorted({(row["players"], row["scoring"]) for row in rows})
    for place, (players, scoring) in enumerate(kinds):
        own = [row for row in rows if (row["players"], row["scoring"]) == (players, scoring)]
        axes.errorbar(
            [100 * (row["share"] - 1 / players) for row in own],
            [
                pairings.index(pairing_of(row)) + 0.13 * (place - (len(kinds) - 1) / 2)
                for row in own
            ],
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


def _draw_hint(axes: Axes, tenths: list[CalibrationBin]) -> None:
    axes.fill_between([0, 100], [-4, 96], [4, 104], color="#f2c14e", alpha=0.4, label="Four points")
    said, won = [100 * tenth.said for tenth in tenths], [100 * tenth.won for tenth in tenths]
    axes.plot(said, won, "o-", color="#0f4a3c", label="Each tenth")
    axes.set(title="The hint", xlabel="Said, %", ylabel="Won, %", xlim=(0, 100), ylim=(0, 100))
    axes.legend(fontsize="small")
