from twelve_chips.features.puzzles.menu import render
from twelve_chips.features.puzzles.menu.actions import MissedWins, Practise
from twelve_chips.features.puzzles.solving.request import PuzzleMode, PuzzleRequest
from twelve_chips.features.puzzles.solving.screen import PuzzlePage
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.i18n import Words
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction, Continue
from twelve_chips.ui.nodes import Node


class PuzzlesDialog(Dialog):
    kind = "puzzles"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._store = PuzzleStore(navigator.context.store)

    @property
    def bookmark(self) -> str:
        return "open"

    def act(self, action: AnyAction) -> bool:
        match action:
            case Continue():
                request = PuzzleRequest(PuzzleMode.RUN)
            case MissedWins() if self._store.log.open_misses:
                request = PuzzleRequest(PuzzleMode.MISSED, self._store.log.open_misses[0])
            case Practise():
                request = PuzzleRequest(PuzzleMode.PRACTICE, action.value)
            case _:
                return False
        self._navigator.show(PuzzlePage.opened(self._navigator, request))
        return True

    def draw(self, words: Words) -> Node:
        return render.puzzles_dialog(self._store.log, words)
