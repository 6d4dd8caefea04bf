"""In a copy of the game that has no relays."""

from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import h
from twelve_chips.ui.parts import button


class Unavailable(Page):
    kind = "lobby"

    def act(self, action: AnyAction) -> bool:
        self.is_done |= isinstance(action, Close)
        return self.is_done

    def draw(self, words: Words) -> RenderedPage:
        message = h("div.hero", h("p", words("lobby.absent"), role="alert"))
        content = h("div.welcome", h("div.start", message, button(words("back"), Close())))
        return RenderedPage(
            PagePhase.SETUP, words("lobby.title"), h("div.board.home", content), Close()
        )
