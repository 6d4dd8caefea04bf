"""A page as long as its content: a strip of the garden, and cards on the cloth below it."""

from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.reveal import LONG_TITLE


def garden_page(look: str, title: str, party: Child, *on_cloth: Child) -> Node:
    heading = h("h2" + when(len(title) > LONG_TITLE, "long"), title) if title else None
    skyline = h("div.skyline", heading, h("div.party", party))
    return h(f"div.garden-page.{look}", skyline, h("div.cards", on_cloth), key=look)
