"""Pieces that the journey's screens share."""

from collections.abc import Iterable

from twelve_chips.features.journey.lessons import LESSONS, Lesson
from twelve_chips.features.journey.progress import JourneyProgress
from twelve_chips.features.journey.stops import ALL_STARS, Stop, is_finished, stars_won
from twelve_chips.features.journey.table import MOST_STARS, JourneyTable
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.i18n import Words
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import way

_STAR = "M12 2l3 6.4 7 .9-5.1 4.8 1.3 7-6.2-3.4-6.2 3.4 1.3-7L2 9.3l7-.9z"


def star(*, is_won: bool = True) -> Node:
    selector = "svg.star" + when(is_won, "won")
    return h(selector, h("path", d=_STAR), viewBox="0 0 24 24", aria_hidden="true")


def stars(count: int, words: Words) -> Node:
    marks = (star(is_won=index < count) for index in range(MOST_STARS))
    return h("span.star-row", marks, role="img", aria_label=words("stars", n=count))


def title_of(stop: Stop, words: Words) -> str:
    return words(f"{'strategy' if isinstance(stop, Lesson) else 'table'}.{stop.name}")


def goal_of(table: JourneyTable, words: Words) -> str:
    if table.head_start:
        return words("goal.head-start", n=table.head_start)
    return words("goal.match" if table.is_match else "goal.round")


def conditions(table: JourneyTable, earned: Iterable[bool] | None, words: Words) -> Node:
    """What each star is for; after a try, also whether it was earned."""
    texts = goal_of(table, words), *(words.of(feat.text) for feat in table.feats)
    rows = (
        h(
            "li",
            star(is_won=is_won),
            h("span", text),
            h("span.unseen", words("star.won" if is_won else "star.missed")) if earned else None,
        )
        for text, is_won in zip(texts, earned or [True] * MOST_STARS, strict=True)
    )
    return h("ul.conditions", rows, aria_label=words("star.conditions"))


def summary(progress: JourneyProgress, words: Words) -> Child:
    """For the progress screen."""
    counts = {
        "stars": (stars_won(progress), ALL_STARS),
        "tables": (sum(is_finished(each, progress) for each in TABLES), len(TABLES)),
        "lessons": (sum(is_finished(each, progress) for each in LESSONS), len(LESSONS)),
    }
    rows = []
    for name, (done, count) in counts.items():
        text = words(f"journey.count-{name}", done=done, count=count)
        rows.append(h("li", h("span", text), h("progress", max=count, value=done, aria_label=text)))
    return h("ul.journey-counts", rows), way("journey", words)
