"""The first screen."""

from twelve_chips.screens.feature import Feature

FEATURE = Feature(at_start=True)
