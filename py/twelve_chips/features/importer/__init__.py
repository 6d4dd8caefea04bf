"""Opening what a player brings: a record, a link or a history file."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(screens=("import",), menu=(MenuItem("import"),))
