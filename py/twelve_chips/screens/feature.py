"""What a feature says of itself in its `__init__.py`, the one part of it that every start loads."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from twelve_chips.ui.menu_item import MenuItem, MenuPlace

if TYPE_CHECKING:
    from twelve_chips.screens.navigator import Navigator


class Feature(NamedTuple):
    screens: tuple[str, ...] = ()
    """`Open` and `Restore` for these go to `handle` in its `routes.py`."""
    handles: tuple[type, ...] = ()
    """So do messages of these types."""
    menu: tuple[MenuItem, ...] = ()
    preload: tuple[str, ...] = ()
    """The page's phases in which it is fetched ahead, since it may be wanted next."""
    at_start: bool = False
    """It has no bundle of its own, and comes with the start."""
    listener: "Callable[[object, Navigator], None] | None" = None
    """Hears every event at once, without the bundle."""
    claim: "Callable[[Navigator, str], object] | None" = None
    """Given the address's fragment: a message, if this visit is for the feature alone."""


def menu_items(features: dict[str, Feature], place: MenuPlace, *present: str) -> list[MenuItem]:
    """Those whose needs are among the `present`."""
    items = (item for feature in features.values() for item in feature.menu)
    return [item for item in items if place in item.places and item.needs in ("", *present)]
