"""The match on this device."""

from twelve_chips.screens.feature import Feature

FEATURE = Feature(screens=("last-trick",), at_start=True)
