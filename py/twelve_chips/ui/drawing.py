"""What a page gives the frame round it."""

from typing import NamedTuple

from twelve_chips.match.scene import PagePhase
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Child, Node


class RenderedPage(NamedTuple):
    phase: PagePhase
    title: str
    content: Node
    leave: AnyAction | None = None
    """For the bar's back button."""
    notice: Child = None
    asked: str = ""
    """What a screen reader says is wanted of the player now."""
    news: str = ""
    """Goes before the game's name in the tab's title."""
    bar: Child = None
    """Buttons before the menu's."""
    look: str = ""
    """A class for the frame."""
