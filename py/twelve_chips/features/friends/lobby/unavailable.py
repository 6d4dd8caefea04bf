"""In a copy of the game that has no relays."""

from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close
from twelve_chips.ui.art import figure
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import h


class Unavailable(Page):
    kind = "lobby"

    def act(self, action: AnyAction) -> bool:
        self.is_done |= isinstance(action, Close)
        return self.is_done

    def draw(self, words: Words) -> RenderedPage:
        card = h("div.card", h("p", words("lobby.absent"), role="alert"))
        content = garden_page("dead-end", "", figure("puppy", "sulking"), card)
        return RenderedPage(PagePhase.SETUP, words("lobby.title"), content, Close())
