from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.records.validation import NAME_LIMIT, clean_name
from twelve_chips.screens.lineup.actions import (
    PickFace,
    SetLength,
    SetName,
    SetPlayer,
    SetPlayers,
    SetScoring,
)
from twelve_chips.screens.lineup.faces import FacePicker
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectLockedFaces
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction


class LineupForm(Page):
    holds_input = True

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._away: dict[int, Participant] = {}
        """Who last sat in each seat that has been removed."""
        self._people: dict[int, Participant] = {}
        """The person who last sat in each seat, for when a bot gives it back."""

    def act(self, action: AnyAction) -> bool:
        navigator, seats = self._navigator, list(self._navigator.lineup.seats)
        match action:
            case SetScoring():
                navigator.lineup = navigator.lineup._replace(scoring=action.value)
            case SetLength():
                navigator.lineup = navigator.lineup._replace(quick=action.value == "quick")
            case SetPlayers():
                self._away |= dict(enumerate(seats))
                seats = [self._away.get(seat, STAND_IN) for seat in range(action.value)]
            case PickFace():
                locked, seat = CollectLockedFaces({}), action.value
                navigator.send(
                    locked, lambda: navigator.show(FacePicker(navigator, seat, locked.stars))
                )
            case SetPlayer(value=(seat, player)):
                if seats[seat].is_person:
                    self._people[seat] = seats[seat]
                seats[seat] = (
                    self._people.get(seat, Participant())
                    if player == PERSON
                    else Participant(player)
                )
            case SetName(value=(seat, name)):
                seats[seat] = seats[seat]._replace(name=clean_name(name)[:NAME_LIMIT].rstrip())
            case _:
                return False
        navigator.lineup = navigator.lineup._replace(seats=tuple(seats))
        return True
