from typing import NamedTuple

from twelve_chips.coach.motives import Motive, motive_name
from twelve_chips.coach.review import Report
from twelve_chips.i18n import Words
from twelve_chips.ui.actions import Action
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, no_data, progress
from twelve_chips.ui.trend import trend


class Learn(Action[Motive]):
    is_once_only = True


class Figures(NamedTuple):
    accuracies: list[int]
    """By match, the oldest first."""
    latest: Report
    latest_count: int
    most_missed: tuple[Motive, int] | None
    progress: float | None
    lacks_data: bool


def _accuracy(shown: Figures, words: Words) -> Child:
    good, mattered, _ = shown.latest
    now = None if shown.progress is not None else h("p.about", words("progress.accuracy.none"))
    if mattered:
        percent = round(100 * good / mattered)
        now = h("p.latest", words("progress.accuracy.now", percent=percent, n=shown.latest_count))
    label = words("progress.accuracy.graph", values=", ".join(map(str, shown.accuracies)))
    working = (
        None if shown.progress is None else progress(words("progress.looking"), shown.progress)
    )
    return (
        now,
        trend(shown.accuracies, 0, 100, "%", label),
        no_data(words) if shown.lacks_data else working,
        h("p.about", words("progress.about")),
    )


def _missed(motive: Motive, count: int, words: Words) -> Node:
    told = words("progress.motive.count", motive=motive_name(motive), n=count)
    study = (
        button(words("progress.study"), Learn(motive), picture="rules")
        if "puzzles" in words and "journey" in words
        else None
    )
    return h("div.field", h("p", told), study)


def progress_sections(shown: Figures, others: dict[str, Child], words: Words) -> Child:
    sections = {
        words("progress.accuracy"): _accuracy(shown, words),
        **others,
        words("progress.motive"): _missed(*shown.most_missed, words) if shown.most_missed else None,
    }
    return [
        h("section.card", h("h3", title), body, key=title)
        for title, body in sections.items()
        if body
    ]
