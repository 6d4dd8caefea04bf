"""A button that a feature adds to the menu or the first screen."""

from typing import Literal, NamedTuple

from twelve_chips.i18n import Words
from twelve_chips.ui.actions import Open
from twelve_chips.ui.nodes import Node
from twelve_chips.ui.parts import button

MenuPlace = Literal["home", "menu", "more"]
"""The menu itself is full, at eight controls, so a new feature goes under More."""


class MenuItem(NamedTuple):
    screen: str
    places: tuple[MenuPlace, ...] = ("more",)
    needs: Literal["", "relays", "position", "round", "away", "framed"] = ""
    icon: str = ""
    label: str = ""
    """The icon and the words' key, if not the screen's name. Those words stand under `[start]`."""


def menu_button(item: MenuItem, words: Words, look: str = "") -> Node:
    label, picture = item.label or item.screen, item.icon or item.screen
    return button(words(label), Open(item.screen), look=look, picture=picture)
