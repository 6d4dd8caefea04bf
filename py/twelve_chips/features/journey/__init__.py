"""The one place to learn: a path of tables from a first win to the master's, and the lessons."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import (
    CollectBackups,
    CollectLockedFaces,
    CollectProgress,
    StudyMotive,
)
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("journey", "journey-stop", "journey-table", "prizes"),
    handles=(StudyMotive, CollectBackups, CollectProgress, CollectLockedFaces),
    menu=(MenuItem("journey"),),
    preload=("setup",),
)
