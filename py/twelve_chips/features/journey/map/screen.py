from twelve_chips.features.journey.actions import OpenStop
from twelve_chips.features.journey.map import render
from twelve_chips.features.journey.map.cards import card_for
from twelve_chips.features.journey.player import player_in
from twelve_chips.features.journey.stops import STOPS, stars_won
from twelve_chips.features.journey.store import JourneyStore
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close
from twelve_chips.ui.drawing import RenderedPage


class MapPage(Page):
    kind = "journey"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._store = JourneyStore(navigator.context)

    @property
    def bookmark(self) -> str:
        return "open"

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, OpenStop):
            self._navigator.show(card_for(self._navigator, STOPS[action.value]))
        return isinstance(action, OpenStop)

    def draw(self, words: Words) -> RenderedPage:
        progress = self._store.progress
        # The lessons are made of puzzles, and go when that feature is deleted.
        stops = list(STOPS.values() if "puzzles" in words else TABLES)
        content = render.garden(stops, progress, player_in(self._navigator.lineup), words)
        bar = render.prizes_button(stars_won(progress), words)
        return RenderedPage(
            PagePhase.SETUP, words("journey"), content, Close(), bar=bar, look="journey"
        )
