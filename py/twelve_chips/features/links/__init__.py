"""Opens what a link holds: a position to play, a question, a replay or a match to review."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import OpenLink

FEATURE = Feature(handles=(OpenLink,))
