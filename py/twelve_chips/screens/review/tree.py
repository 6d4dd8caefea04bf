from typing import NamedTuple

from twelve_chips.coach.chances import ASSUMED_LEVEL
from twelve_chips.coach.review import Decision
from twelve_chips.i18n import Words, phrase
from twelve_chips.play.scene import Scene
from twelve_chips.screens.review import actions
from twelve_chips.ui.actions import RetryData, StepBy
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, one_of, progress, select


class Findings(NamedTuple):
    rounds: int
    round_index: int
    moves: tuple[int, ...]
    step: int
    decisions: list[Decision]
    marks: list[Decision]
    outcome: bool | None
    progress: float | None
    lacks_data: bool
    can_step: dict[int, bool]
    can_retry: bool


def _graph(review: Findings, words: Words) -> Node:
    """Drawn in percent of its box. A line drops from the best move's chance to the chosen one's."""
    length = max(1, len(review.moves))

    def across(step: int) -> float:
        return round(100 * step / length, 1)

    def down(chance: float) -> float:
        return round(100 - 100 * chance, 1)

    points = []
    for decision in review.decisions:
        points.append((across(decision.step), down(decision.chances[decision.best])))
        points.append((across(decision.step + 1), down(decision.chances[decision.chosen])))
    if review.progress is None and review.outcome is not None:
        points.append((100, down(review.outcome)))
    curve = []
    if points:
        line = " ".join(f"{x},{y}" for x, y in [(0, points[0][1]), *points])
        area = h("polygon.area", points=f"0,100 {line} {points[-1][0]},100")
        curve = [area, h("polyline.curve", points=line)]
    plot = h(
        "svg",
        h("path.half", d="M0 50h100"),
        curve,
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        key=line if points else "",
    )
    marks = (
        h("circle.mark", cx=f"{across(mark.step)}%", cy=f"{down(mark.chances[mark.best])}%", r=5)
        for mark in review.marks
    )
    percents = [f"{round(100 * each.chances[each.chosen])}%" for each in review.decisions]
    label = words("review.graph", values=", ".join(percents))
    slider = h(
        "input",
        type="range",
        min=0,
        max=len(review.moves),
        value=review.step,
        aria_label=words("review.move"),
        does=one_of("step", range(length + 1), actions.GoToStep),
        key=str(review.round_index),
    )
    picture = h("svg.plot", plot, marks, role="img", aria_label=label)
    scale = h("div.scale", h("span", "100%"), h("span", "0%"), aria_hidden="true")
    return h("div.graph", scale, h("div.track", picture, slider))


def _findings(review: Findings, words: Words) -> Node:
    if review.lacks_data:
        retry = button(words("retry"), RetryData())
        return h("div.findings", h("p.about", words("review.no-data"), role="alert"), retry)
    if review.progress is not None:
        return h("div.findings", progress(words("review.working"), review.progress))
    marks = [
        h(
            "button.button.mark" + when(mark.step == review.step, "current"),
            h("b", f"−{round(100 * mark.loss)}%"),
            h("small", words("review.better", best=mark.best, chosen=mark.chosen)),
            type="button",
            does=actions.GoToStep(mark.step),
        )
        for mark in review.marks
    ]
    return h("div.findings", marks or h("p.about", words("review.clean")))


def review_page(review: Findings, scene: Scene, words: Words) -> Node:
    rounds = {index: words("round", number=index + 1) for index in range(review.rounds)}
    seats = dict(enumerate(map(words.of, scene.names)))
    panel = h(
        "div.panel",
        prompt(scene, words),
        h(
            "div.stepper",
            button(
                words("review.previous"),
                StepBy(-1),
                look="round",
                picture="previous",
                is_off=not review.can_step[-1],
            ),
            _graph(review, words),
            button(
                words("review.next"),
                StepBy(1),
                look="round",
                picture="next",
                is_off=not review.can_step[1],
                has_focus=True,
            ),
        ),
        _findings(review, words),
        h(
            "div.actions",
            button(
                words("review.try-again"),
                actions.TryAgain(),
                look="primary",
                is_off=not review.can_retry,
            ),
            button(
                words("position"),
                actions.SharePosition(),
                look="round",
                picture="position",
                is_off=not review.can_retry,
            ),
            button(words("share"), actions.Share(), look="round", picture="share"),
        ),
        h(
            "div.pickers",
            select(
                words("review.round"),
                "review-round",
                review.round_index,
                rounds,
                actions.ReviewRound,
            ),
            select(words("review.seat"), "review-seat", scene.view.seat, seats, actions.ReviewSeat),
        ),
        h("p.about", words("review.assumes", level=phrase(f"level.{ASSUMED_LEVEL}"))),
    )
    return h("div.review", board(scene, words, None), panel)
