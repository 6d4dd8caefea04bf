"""For a table that cannot be opened from here."""

from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close, Continue
from twelve_chips.ui.art import figure
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import h
from twelve_chips.ui.parts import go_on


class Unavailable(Page):
    kind = "lobby"

    def __init__(self, reason: Phrase) -> None:
        self._reason = reason

    def act(self, action: AnyAction) -> bool:
        self.is_done |= isinstance(action, Close | Continue)
        return self.is_done

    def draw(self, words: Words) -> RenderedPage:
        card = h(
            "div.card", h("p", words.of(self._reason), role="alert"), go_on(words("online.to-home"))
        )
        content = garden_page("dead-end", "", figure("puppy", "sulking"), card)
        return RenderedPage(PagePhase.SETUP, words("lobby.title"), content, Close())
