"""One card with all that there is to do each day, and the streak."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(screens=("today",), menu=(MenuItem("today", ("home",), icon="daily"),))
