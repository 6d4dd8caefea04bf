"""The menu, with the settings."""

from twelve_chips.screens.feature import Feature

FEATURE = Feature(screens=("menu",), preload=("setup", "play"))
