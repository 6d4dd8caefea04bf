"""Positions with a sure win to find."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import (
    CollectBackups,
    CollectProgress,
    CollectToday,
    OpenPuzzle,
    PosePuzzle,
    PractiseMotive,
    WinMissed,
)
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("puzzles", "puzzle"),
    handles=(
        OpenPuzzle,
        PosePuzzle,
        PractiseMotive,
        WinMissed,
        CollectBackups,
        CollectProgress,
        CollectToday,
    ),
    menu=(MenuItem("puzzles", ("home",)),),
)
