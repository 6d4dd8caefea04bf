"""A match with the coach: first the whole of it, then move by move."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import ReviewRecord

FEATURE = Feature(screens=("review",), handles=(ReviewRecord,), preload=("round-over",))
