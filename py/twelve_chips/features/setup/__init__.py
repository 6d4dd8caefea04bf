"""Choosing the table for a new match."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("lineup",),
    menu=(MenuItem("lineup", ("home",)), MenuItem("lineup", icon="add", label="new-match")),
    preload=("setup",),
)
