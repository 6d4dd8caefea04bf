from twelve_chips.engine.record import PERSON, Sitter
from twelve_chips.formats.reading import NAME_LIMIT, clean_name
from twelve_chips.i18n import Words
from twelve_chips.play.openings import STAND_IN
from twelve_chips.play.scene import PagePhase
from twelve_chips.screens.home.screen import start_anew
from twelve_chips.screens.lineup.actions import PickFace, SetName, SetPlayer, SetPlayers, SetScoring
from twelve_chips.screens.lineup.tree import lineup_page
from twelve_chips.screens.screen import Page
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Continue, ScreenKind
from twelve_chips.ui.drawing import Drawing


class LineupPage(Page):
    kind = ScreenKind.LINEUP

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._away: dict[int, Sitter] = {}
        """Who last sat in each seat that has been removed."""
        self._people: dict[int, Sitter] = {}
        """The person who last sat in each seat, for when a bot gives it back."""

    def act(self, action: AnyAction) -> bool:
        visit, seats = self._visit, list(self._visit.lineup.seats)
        match action:
            case Continue():
                start_anew(visit)
            case SetScoring():
                visit.lineup = visit.lineup._replace(scoring=action.value)
            case SetPlayers():
                self._away |= dict(enumerate(seats))
                seats = [self._away.get(seat, STAND_IN) for seat in range(action.value)]
            case PickFace():
                from twelve_chips.screens.lineup.faces import FacePicker

                visit.show(FacePicker(visit, action.value))
            case SetPlayer(value=(seat, player)):
                if seats[seat].is_person:
                    self._people[seat] = seats[seat]
                seats[seat] = (
                    self._people.get(seat, Sitter()) if player == PERSON else Sitter(player)
                )
            case SetName(value=(seat, name)):
                seats[seat] = seats[seat]._replace(name=clean_name(name)[:NAME_LIMIT].rstrip())
            case _:
                return False
        visit.lineup = visit.lineup._replace(seats=tuple(seats))
        return True

    def draw(self, words: Words) -> Drawing:
        return Drawing(PagePhase.SETUP, words("lineup"), lineup_page(self._visit.lineup, words))
