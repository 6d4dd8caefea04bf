"""Choosing among the faces and the cloths that stars have opened."""

from twelve_chips.features.journey import prizes
from twelve_chips.features.journey.actions import WearFace
from twelve_chips.features.journey.map import render
from twelve_chips.features.journey.player import player_in
from twelve_chips.features.journey.stops import stars_won
from twelve_chips.features.journey.store import JourneyStore
from twelve_chips.i18n import Words
from twelve_chips.match.cast import CAST, cast_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node


def _wearing(lineup: Lineup, animal: str) -> Lineup:
    lineup = lineup if any(seat.is_person for seat in lineup.seats) else Lineup()
    seats, player = list(lineup.seats), player_in(lineup)
    seats[seats.index(player)] = player._replace(face=CAST.index(animal) + 1)
    return lineup._replace(seats=tuple(seats))


class PrizesDialog(Dialog):
    kind = "prizes"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._context = navigator, navigator.context
        self._store = JourneyStore(navigator.context)

    @property
    def bookmark(self) -> str:
        return "open"

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, WearFace):
            self._navigator.lineup = _wearing(self._navigator.lineup, action.value)
            self._context.remember_lineup(_wearing(self._context.settings.lineup, action.value))
        return isinstance(action, WearFace)

    def draw(self, words: Words) -> Node:
        (worn,) = cast_of((player_in(self._navigator.lineup),))
        stars, cloth = stars_won(self._store.progress), self._context.setting("cloth")
        locks = prizes.locked(prizes.PRIZE_FACES | prizes.CLOTHS, stars)
        return render.prizes_dialog(stars, locks, worn, cloth, words)
