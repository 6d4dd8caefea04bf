"""The first screen."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("home",),
    menu=(MenuItem("home", ("menu",), needs="away"),),
    at_start=True,
)
