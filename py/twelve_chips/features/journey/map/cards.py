"""What a stop is about, before it begins."""

from twelve_chips.features.journey.actions import NewDeal
from twelve_chips.features.journey.lessons import LESSON_PUZZLES, LESSON_STEPS, Lesson
from twelve_chips.features.journey.map import render
from twelve_chips.features.journey.player import player_in
from twelve_chips.features.journey.playing.screen import TryPage, new_try
from twelve_chips.features.journey.progress import JourneyProgress
from twelve_chips.features.journey.stops import Stop
from twelve_chips.features.journey.store import JourneyStore
from twelve_chips.features.journey.table import JourneyTable
from twelve_chips.i18n import Words, phrase
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import PosePuzzle
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction, Continue
from twelve_chips.ui.nodes import Node


class TableCard(Dialog):
    kind = "journey-stop"

    def __init__(self, navigator: Navigator, table: JourneyTable) -> None:
        self._navigator, self._table = navigator, table
        self._store = JourneyStore(navigator.context)

    @property
    def bookmark(self) -> str:
        return self._table.name

    def act(self, action: AnyAction) -> bool:
        if not isinstance(action, Continue | NewDeal):
            return False
        navigator, table = self._navigator, self._table
        save = self._store.unfinished(table)
        if not save or isinstance(action, NewDeal):
            save = new_try(navigator, table, other_than=save.match.seed if save else None)
        self.is_done = True
        navigator.show(TryPage(navigator, table, save))
        return True

    def draw(self, words: Words) -> Node:
        table, player = self._table, player_in(self._navigator.lineup)
        return render.table_card(table, player, words, is_begun=bool(self._store.unfinished(table)))


class LessonCard(Dialog):
    """It stays under each of the lesson's puzzles, and shows the next step when one closes."""

    kind = "journey-stop"

    def __init__(self, navigator: Navigator, lesson: Lesson) -> None:
        self._navigator, self._lesson = navigator, lesson
        self._store = JourneyStore(navigator.context)
        self._done = self._store.progress.lessons.get(lesson.name, 0) % LESSON_STEPS
        """A finished lesson begins again."""

    @property
    def bookmark(self) -> str:
        return self._lesson.name

    def act(self, action: AnyAction) -> bool:
        if not isinstance(action, Continue):
            return False
        if self._done == LESSON_STEPS:
            self.is_done = True
        else:
            self._pose(self._done)
        return True

    def _pose(self, step: int) -> None:
        name = self._lesson.name

        def solved() -> None:
            self._done = step + 1
            self._store.add(JourneyProgress(lessons={name: self._done}))

        if step:
            title = phrase("strategy.step", step=step, count=LESSON_PUZZLES)
            self._navigator.send(PosePuzzle(name, title, solved))
        else:
            title, ask = phrase("strategy.example"), phrase(f"strategy.{name}.ask")
            self._navigator.send(PosePuzzle(name, title, solved, self._lesson.example, ask))

    def draw(self, words: Words) -> Node:
        return render.lesson_card(self._lesson, self._done, words)


def card_for(navigator: Navigator, stop: Stop) -> Dialog:
    return LessonCard(navigator, stop) if isinstance(stop, Lesson) else TableCard(navigator, stop)
