"""The menu, and the two sheets under it: the settings, and all that is seldom wanted."""

from twelve_chips.screens.feature import Feature

FEATURE = Feature(screens=("menu", "settings", "more"), preload=("setup", "play"))
