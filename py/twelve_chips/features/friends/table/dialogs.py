from collections.abc import Callable

from twelve_chips.i18n import Words
from twelve_chips.screens.screen import Dialog, Page
from twelve_chips.ui.actions import AnyAction, Close, Open, Set
from twelve_chips.ui.nodes import Node


class Overlay(Dialog):
    """Drawn afresh from the table under it, which also gets its presses."""

    kind = "confirm"

    def __init__(self, page: Page, draw: Callable[[Words], Node]) -> None:
        self._page = page
        self._draw = draw

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Close | Open | Set):
            return False
        self.is_done = True
        return self._page.act(action)

    def draw(self, words: Words) -> Node:
        return self._draw(words)
