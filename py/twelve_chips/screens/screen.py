"""What every screen is. They open one on another, and Back closes the top one."""

from collections.abc import Callable
from typing import cast

from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.scene import Scene
from twelve_chips.match.source import MatchSource
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Child, Node


class Screen:
    kind = ""
    """The name that `Open` knows it by."""
    is_done = False
    is_landing = False
    """The address opened it, so the browser's Back leads to where the reader came from."""
    holds_input = False
    """A reload would lose what the player has put into it."""

    @property
    def bookmark(self) -> str:
        """A short text from which `Restore` reopens it after a reload; "" if it is not."""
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

    controller: MatchController[MatchSource] | None = None

    @property
    def local_controller(self) -> MatchController[LocalSource] | None:
        is_local = self.controller and isinstance(self.controller.source, LocalSource)
        return cast("MatchController[LocalSource]", self.controller) if is_local else None

    @property
    def table_scene(self) -> Callable[[], Scene] | None:
        """Gives the round on show, for the list of its moves."""
        return self.controller.scene if self.controller else None

    def draw(self, words: Words) -> RenderedPage:
        raise NotImplementedError


class Dialog(Screen):
    """Lies over a page."""

    def show_message(self, message: Phrase) -> bool:
        """Shows news that the page's notices would hide under it. False if it has no place."""
        return False

    def draw(self, words: Words) -> Node:
        raise NotImplementedError


class ResultPanel:
    """What another feature adds to the result of a match."""

    def act(self, action: AnyAction) -> bool:
        return False

    def note(self, words: Words) -> str:
        return ""

    def draw(self, words: Words) -> Child:
        return None
