"""The first lessons: the real table, with scripted opponents and a teacher's words."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(screens=("tutorial",), menu=(MenuItem("tutorial"),))
