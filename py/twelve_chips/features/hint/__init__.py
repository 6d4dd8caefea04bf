"""The coach's advice on the move in hand."""

from twelve_chips.screens.feature import Feature
from twelve_chips.ui.actions import AskHint

FEATURE = Feature(handles=(AskHint,), preload=("play", "take"))
