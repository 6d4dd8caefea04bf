from typing import NamedTuple

from twelve_chips.coach.reasons import Motive, motive_name
from twelve_chips.features.history.progress.outcomes import Report
from twelve_chips.features.puzzles.log import Summary
from twelve_chips.features.puzzles.menu.actions import Study
from twelve_chips.features.review.overview import no_data
from twelve_chips.i18n import Words
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, dialog, progress

_MOST_POINTS = 60
_RATING_STEP = 100


class Figures(NamedTuple):
    accuracies: list[int]
    """By match, the oldest first."""
    latest: Report
    latest_count: int
    puzzles: Summary
    levels: dict[str, tuple[int, int]]
    """Matches played and won."""
    most_missed: tuple[Motive, int] | None
    progress: float | None
    lacks_data: bool


def _trend(values: list[int], low: int, high: int, unit: str, label: str) -> Node | None:
    if len(values) < 2:
        return None
    line = " ".join(
        f"{100 * index / (len(values) - 1):.1f},{100 * (high - value) / (high - low):.1f}"
        for index, value in enumerate(values)
    )
    plot = h(
        "svg",
        h("polygon.area", points=f"0,100 {line} 100,100"),
        h("polyline.curve", points=line),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    scale = h(
        "div.scale", h("span", f"{high}{unit}"), h("span", f"{low}{unit}"), aria_hidden="true"
    )
    picture = h("svg.plot", plot, role="img", aria_label=label, key=line)
    return h("div.graph", scale, h("div.track", picture))


def _accuracy(shown: Figures, words: Words) -> Child:
    good, mattered, _ = shown.latest
    now = None if shown.progress is not None else h("p.about", words("progress.accuracy.none"))
    if mattered:
        percent = round(100 * good / mattered)
        now = h("p.figure", words("progress.accuracy.now", percent=percent, n=shown.latest_count))
    label = words("progress.accuracy.graph", values=", ".join(map(str, shown.accuracies)))
    working = (
        None if shown.progress is None else progress(words("progress.looking"), shown.progress)
    )
    return (
        now,
        _trend(shown.accuracies, 0, 100, "%", label),
        no_data(words) if shown.lacks_data else working,
    )


def _rating(puzzles: Summary, words: Words) -> Child:
    ratings = [rating for _, rating in puzzles.ratings[-_MOST_POINTS:]]
    if not ratings:
        return h("p.about", words("progress.rating.none"))
    low = min(ratings) // _RATING_STEP * _RATING_STEP
    high = (max(ratings) // _RATING_STEP + 1) * _RATING_STEP
    label = words("progress.rating.graph", values=", ".join(map(str, ratings)))
    now = h("p.figure", words("progress.rating.now", rating=puzzles.rating, n=puzzles.solved))
    return now, _trend(ratings, low, high, "", label)


def _missed(motive: Motive, count: int, words: Words) -> Node:
    told = words("progress.motive.count", motive=motive_name(motive), n=count)
    study = button(words("progress.study"), Study(motive), look="primary")
    return h("div.field", h("p", told), study)


def _levels(levels: dict[str, tuple[int, int]], words: Words) -> Node:
    heads = (words("stats.group"), words("stats.played"), words("stats.won"))
    rows = (
        h(
            "tr",
            h("th", words(f"level.{level}"), scope="row"),
            h("td", str(played)),
            h("td", f"{won} ({round(100 * won / played)}%)"),
        )
        for level, (played, won) in levels.items()
    )
    head = h("tr", (h("th", each, scope="col") for each in heads))
    return h("table.stats", h("thead", head), h("tbody", rows))


def progress_dialog(shown: Figures, words: Words) -> Node:
    sections = {
        words("progress.accuracy"): _accuracy(shown, words),
        words("progress.rating"): _rating(shown.puzzles, words),
        words("progress.motive"): _missed(*shown.most_missed, words) if shown.most_missed else None,
        words("progress.levels"): _levels(shown.levels, words) if shown.levels else None,
    }
    return dialog(
        words,
        "progress",
        words("progress"),
        (h("section", h("h3", title), body, key=title) for title, body in sections.items() if body),
        h("p.about", words("progress.about")),
    )
