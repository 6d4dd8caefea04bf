"""The rules, with pictures made of the game's own chips."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("rules",), menu=(MenuItem("rules", ("menu",)),), preload=("setup", "play")
)
