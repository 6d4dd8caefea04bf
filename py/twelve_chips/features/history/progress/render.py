from typing import NamedTuple

from twelve_chips.coach.reasons import Motive, motive_name
from twelve_chips.coach.review import Report
from twelve_chips.i18n import Words
from twelve_chips.ui.actions import Action
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, dialog, no_data, progress
from twelve_chips.ui.trend import trend


class Learn(Action[Motive]):
    is_once_only = True


class Figures(NamedTuple):
    accuracies: list[int]
    """By match, the oldest first."""
    latest: Report
    latest_count: int
    levels: dict[str, tuple[int, int]]
    """Matches played and won."""
    most_missed: tuple[Motive, int] | None
    progress: float | None
    lacks_data: bool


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
        trend(shown.accuracies, 0, 100, "%", label),
        no_data(words) if shown.lacks_data else working,
    )


def _missed(motive: Motive, count: int, words: Words) -> Node:
    told = words("progress.motive.count", motive=motive_name(motive), n=count)
    study = (
        button(words("progress.study"), Learn(motive), look="primary")
        if "puzzles" in words
        else None
    )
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


def progress_dialog(shown: Figures, others: dict[str, Child], words: Words) -> Node:
    sections = {
        words("progress.accuracy"): _accuracy(shown, words),
        **others,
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
