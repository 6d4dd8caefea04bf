"""Past matches, and what they say of the player's progress."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import MatchEnded, MatchReviewed
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("history",),
    handles=(MatchEnded, MatchReviewed),
    menu=(MenuItem("history", ("menu",)),),
)
