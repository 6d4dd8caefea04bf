"""The match on this device."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("last-trick",), menu=(MenuItem("last-trick", ("menu",), needs="round"),), at_start=True
)
