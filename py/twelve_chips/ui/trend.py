"""A figure over time, as a small graph."""

from twelve_chips.ui.nodes import Node, h


def trend(values: list[int], low: int, high: int, unit: str, label: str) -> Node | None:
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
