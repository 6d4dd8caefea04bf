"""What every screen is. They open one on another, and Back closes the top one."""

from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.controller import MatchController
from twelve_chips.ui.actions import AnyAction, ScreenKind
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Node


class Screen:
    kind: ScreenKind
    is_done = False
    is_landing = False
    """The address opened it, so the browser's Back leads to where the reader came from."""

    @property
    def bookmark(self) -> str:
        """A short text from which `routes.restored` reopens it after a reload; "" if it is not."""
        return ""

    def act(self, action: AnyAction) -> bool:
        """False if the action is not this screen's."""
        return False

    def resume(self) -> None:
        """The screen is on top. Called after every change."""

    def pause(self) -> None:
        """The screen is covered or closed."""


class Page(Screen):
    """Fills the frame."""

    controller: MatchController | None = None

    def draw(self, words: Words) -> RenderedPage:
        raise NotImplementedError


class Dialog(Screen):
    """Lies over a page."""

    def tell(self, message: Phrase) -> bool:
        """Shows news that the page's notices would hide under it. False if it has no place."""
        return False

    def draw(self, words: Words) -> Node:
        raise NotImplementedError
