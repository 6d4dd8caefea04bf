"""The rules, with pictures made of the game's own chips."""

from twelve_chips.screens.feature import Feature

FEATURE = Feature(screens=("rules",), preload=("setup", "play"))
