"""Positions with a sure win to find, and the strategy lessons made of them."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import (
    CollectBackups,
    CollectProgress,
    OpenPuzzle,
    StudyMotive,
    WinMissed,
)
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("puzzles", "puzzle"),
    handles=(OpenPuzzle, StudyMotive, WinMissed, CollectBackups, CollectProgress),
    menu=(MenuItem("puzzles", ("home",)),),
)
