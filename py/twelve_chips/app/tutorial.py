"""A lesson: the real table, with scripted opponents and a teacher's words."""

from twelve_chips.app.context import Context
from twelve_chips.app.formats.settings import Lineup
from twelve_chips.app.game import practice_game
from twelve_chips.app.scene import Scene
from twelve_chips.app.screens import TableScreen
from twelve_chips.app.table import Table
from twelve_chips.coach.lessons import LESSONS
from twelve_chips.engine.record import Record, RoundRecord
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase


class LessonTable(Table):
    mode = "lesson"

    def __init__(self, context: Context, index: int) -> None:
        self._number = index + 1
        self._lesson = lesson = LESSONS[index]
        lineup = Lineup()
        record = Record(
            lineup.rules, lineup.seats, (0, 0, 0), (RoundRecord(lesson.deal, lesson.before),)
        )
        super().__init__(context, practice_game(record, context.platform.now()), lambda game: game)

    @property
    def _script_left(self) -> tuple[tuple[int, ...], ...]:
        made = len(self.game.record.rounds[0].moves) - len(self._lesson.before)
        return self._lesson.script[made:]

    @property
    def phase(self) -> str:
        return "round-over" if self._has_landed and not self._script_left else super().phase

    def _moves_by_itself(self) -> bool:
        return bool(self._script_left) and self.game.round.to_move != 0

    def _plan(self) -> None:
        if self._moves_by_itself():
            self._decided(self._script_left[0][0])

    def choose(self, chip: int) -> None:
        is_legal = self.phase in ("play", "take") and chip in self.game.round.legal_moves()
        if is_legal and chip not in self._script_left[0]:
            total = self.game.view(0).total + chip
            self._message = (
                phrase(f"lesson.{self._lesson.name}.wrong", chip=chip, total=total),
                None,
            )
            self.context.cues.append("refusal")
        else:
            super().choose(chip)

    def hint(self) -> None:
        """The lesson's own words are the hint."""

    @property
    def can_take_back(self) -> bool:
        return False

    def _prompt(self, view: View) -> Phrase:
        moment = {"play": "play", "take": "take", "round-over": "done"}.get(self.phase)
        return phrase(f"lesson.{self._lesson.name}.{moment}") if moment else super()._prompt(view)

    def scene(self) -> Scene:
        title = phrase(f"lesson.{self._lesson.name}")
        place = phrase("lesson.place", number=self._number, count=len(LESSONS), title=title)
        return super().scene()._replace(remark=place)


class Tutorial(TableScreen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._index = 0
        super().__init__(LessonTable(context, 0))

    def act(self, action: str, value: str) -> bool:
        if action == "close":
            self._finish()
        return action == "close" or super().act(action, value)

    def _finish(self) -> None:
        self.is_done = True
        self._context.choose("tutorial", "seen")

    def go_on(self) -> None:
        self._index += 1
        if self._index == len(LESSONS):
            self._finish()
        else:
            self.table.pause()
            self.table = LessonTable(self._context, self._index)
            self._context.cues.append("deal")
