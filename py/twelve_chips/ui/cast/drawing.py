"""An animal's shapes as SVG elements."""

from twelve_chips.match.cast import Mood
from twelve_chips.ui.cast.animals import ANIMALS
from twelve_chips.ui.cast.moods import portrait
from twelve_chips.ui.cast.shapes import INK, Shape
from twelve_chips.ui.nodes import Node, h


def _paths(shapes: list[Shape]) -> list[Node]:
    return [
        h("path", fill=fill, d=path, stroke=None if stroke == INK else stroke)
        for fill, path, stroke in shapes
    ]


def drawn(animal: str, mood: Mood, *, has_paws: bool = True) -> list[Node]:
    """The outline's colour and width come from the element round them."""
    body, head, paws, pose = portrait(ANIMALS[animal], mood)
    turned = h("g", _paths(head), transform=pose or None)
    return [*_paths(body), turned, *_paths(paws if has_paws else [])]
