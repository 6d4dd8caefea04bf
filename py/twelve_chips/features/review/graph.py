"""A seat's chance of each round's token, across the match."""

from collections.abc import Iterator

from twelve_chips.coach.review import percent
from twelve_chips.features.review.findings import Findings
from twelve_chips.i18n import Words
from twelve_chips.screens.coaching.badges import chance_in_words
from twelve_chips.ui.nodes import Child, Node, h, when


def _x_percent(review: Findings, index: float) -> float:
    return round(100 * index / max(1, len(review.places) - 1), 1)


def _spans(review: Findings) -> Iterator[tuple[int, int]]:
    """The first and last index of each round."""
    starts = [index for index, (_, step) in enumerate(review.places) if not step]
    return zip(starts, [start - 1 for start in (*starts[1:], len(review.places))], strict=True)


def _curve(review: Findings, round_index: int, start: int, end: int) -> Child:
    """In percent of the box. At each decision it goes from the best move to the chosen one."""
    points = []
    for each in review.decisions:
        if each.round_index == round_index:
            points.append((start + each.step, percent(each.verdicts[each.best])))
            points.append((start + each.step + 1, percent(each.verdicts[each.chosen])))
    if not points:
        return None
    if review.progress is None and round_index < len(review.round_winners):
        points.append((end, 100 * (review.seat in review.round_winners[round_index])))
    points.insert(0, (start, points[0][1]))
    line = " ".join(f"{_x_percent(review, index)},{100 - chance}" for index, chance in points)
    left, right = _x_percent(review, start), _x_percent(review, points[-1][0])
    area = h("polygon.area", points=f"{left},100 {line} {right},100")
    return area, h("polyline.curve", points=line)


def graph(review: Findings, words: Words, slider: Node | None = None) -> Node:
    spans = list(_spans(review))
    rules = "".join(f"M{_x_percent(review, start - 0.5)} 0v100" for start, _ in spans[1:])
    plot = h(
        "svg",
        h("path.half", d=f"M0 50h100{rules}"),
        (_curve(review, index, *span) for index, span in enumerate(spans)),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        key=f"{review.seat} {len(review.decisions)}",
    )
    marks = (
        h(
            "circle.mark",
            cx=f"{_x_percent(review, review.index_of(mark) + 1)}%",
            cy=f"{100 - percent(mark.verdicts[mark.chosen])}%",
            r=5,
        )
        for mark in review.costliest
    )
    chosen = [each.verdicts[each.chosen] for each in review.decisions]
    values, ends = ", ".join(f"{percent(verdict)}%" for verdict in chosen), ["100%", "0%"]
    if review.in_words:
        values = ", ".join(words.of(chance_in_words(verdict)) for verdict in chosen)
        ends = [words("review.graph.top"), words("review.graph.bottom")]
    label = words("review.graph", values=values)
    picture = h("svg.plot", plot, marks, role="img", aria_label=label, key=plot.key)
    scale = h("div.scale", (h("span", end) for end in ends), aria_hidden="true")
    if slider:
        return h("div.graph", h("div.track", picture, slider))
    won = [review.seat in winners for winners in review.round_winners]
    numbers = (
        h(
            "text" + when(any(won[index : index + 1]), "won"),
            f"{index + 1}{' ★' * any(won[index : index + 1])}",
            x=f"{_x_percent(review, (start + end) / 2)}%",
            y=13,
        )
        for index, (start, end) in enumerate(spans)
    )
    rounds = h("svg.rounds", numbers, aria_hidden="true", key=str(review.seat))
    return h("div.graph", scale, h("div.track", picture, rounds))
