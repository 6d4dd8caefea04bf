from twelve_chips.coach.reasons import Motive
from twelve_chips.i18n import Words
from twelve_chips.screens.puzzle.errand import Errand, Way, daily, study
from twelve_chips.screens.puzzle.screen import PuzzlePage
from twelve_chips.screens.puzzles import tree
from twelve_chips.screens.puzzles.actions import DailyPuzzle, MissedWins, Practise, Study
from twelve_chips.screens.screen import Dialog
from twelve_chips.screens.visit import Visit
from twelve_chips.storage.history import streak
from twelve_chips.storage.puzzles import PuzzleStore
from twelve_chips.ui.actions import AnyAction, Continue, ScreenKind
from twelve_chips.ui.nodes import Node


def open_study(visit: Visit, motive: Motive) -> None:
    """What `Study` does, for any screen that offers it."""
    visit.show(PuzzlePage.opened(visit, study(motive, PuzzleStore(visit.context.store).log)))


class PuzzlesDialog(Dialog):
    kind = ScreenKind.PUZZLES

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._store = PuzzleStore(visit.context.store)

    @property
    def bookmark(self) -> str:
        return "open"

    def act(self, action: AnyAction) -> bool:
        match action:
            case Continue():
                errand = Errand(Way.RUN)
            case DailyPuzzle():
                errand = daily(self._visit.context.today)
            case MissedWins() if self._store.log.open_misses:
                errand = Errand(Way.MISSED, self._store.log.open_misses[0])
            case Study():
                errand = study(action.value, self._store.log)
            case Practise():
                errand = Errand(Way.PRACTICE, action.value)
            case _:
                return False
        self._visit.show(PuzzlePage.opened(self._visit, errand))
        return True

    def draw(self, words: Words) -> Node:
        log, today = self._store.log, self._visit.context.today
        solved = (day for day, result in log.days.items() if result)
        return tree.puzzles_dialog(log, today, streak(solved, today), words)
