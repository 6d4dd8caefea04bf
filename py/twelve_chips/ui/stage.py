"""Animals behind the table under a title, with buttons on the cloth before them."""

from collections.abc import Iterable

from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.reveal import LONG_TITLE


def stage(
    look: str, title: str, party: Iterable[Node], *on_cloth: Child, over: Child = None
) -> Node:
    heading = h("h2" + when(len(title) > LONG_TITLE, "long"), title)
    skyline = h("div.skyline", heading, h("div.party", party))
    return h(
        "div.board", h(f"div.stage.{look}", skyline, h("div.spread", on_cloth), over), key=look
    )


def in_the_middle(chiefs: list[Node], others: list[Node]) -> list[Node]:
    half = (len(others) + 1) // 2
    return [*others[:half], *chiefs, *others[half:]]
