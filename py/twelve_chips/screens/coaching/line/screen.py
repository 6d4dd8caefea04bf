from twelve_chips.coach.reasons import Line, Reason
from twelve_chips.engine.record import Record, RoundRecord
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.autoplay import Autoplay
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.scene import Scene
from twelve_chips.screens.coaching.badges import lit_by
from twelve_chips.screens.coaching.line.actions import PlayLine
from twelve_chips.screens.coaching.line.render import line_page
from twelve_chips.screens.coaching.staging import Stages
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table.render import asked
from twelve_chips.services.context import Context
from twelve_chips.ui.actions import AnyAction, Continue, StepBy
from twelve_chips.ui.drawing import RenderedPage


class LinePage(Page):
    kind = "line"

    def __init__(self, context: Context, at: Scene, reason: Reason, played: int = 0) -> None:
        """`played` is the move that was made, in a review."""
        self._context, self._at, self._reason, self._played = context, at, reason, played
        self._lines, self._stages = reason.lines, Stages(context)
        self._start(next(iter(reason.lines.values())))

    def _start(self, line: Line) -> None:
        view = self._at.view
        moves = (*(step.chip for step in view.steps), *line.moves)
        record = Record(view.rules, self._at.seats, view.tokens, (RoundRecord(line.deal, moves),))
        self.line, self.cursor = line, Cursor(record, len(view.steps))
        self._autoplay = Autoplay(self._context, self.cursor)
        self._autoplay.switch(on=True)

    def resume(self) -> None:
        self._stages.resume(last=1)
        self._autoplay.resume()

    def pause(self) -> None:
        self._autoplay.pause()

    def _can_step(self, by: int) -> bool:
        return self.cursor.can_step(by) and self.cursor.step + by >= len(self._at.view.steps)

    def act(self, action: AnyAction) -> bool:
        match action:
            case PlayLine():
                self.pause()
                self._start(self._lines[action.value])
            case StepBy():
                self._autoplay.switch(on=False)
                if self._can_step(action.value):
                    self._context.cues += self.cursor.step_by(action.value)
            case Continue():
                self.is_done = True
            case _:
                return False
        return True

    def scene(self) -> Scene:
        scene = self.cursor.scene(self._at.view.seat, self._at.names)
        if self._can_step(-1):
            return scene
        chip = self.line.moves[0]
        scene = scene._replace(prompt=phrase("line.opening", chip=chip), pointed=chip, news=None)
        return lit_by(self._reason.advice, scene)

    def _label(self, chip: int) -> Phrase:
        return phrase("line.played" if chip == self._played else "line.with", chip=chip)

    def draw(self, words: Words) -> RenderedPage:
        scene = self.scene()
        content = line_page(
            scene,
            {chip: self._label(chip) for chip in self._lines},
            self.line,
            self._reason.advice.sentence,
            words,
            can_step={by: self._can_step(by) for by in (-1, 1)},
            has_table=self._stages.reached > 0,
        )
        return RenderedPage(
            scene.phase, words("show-me"), content, Continue(), asked=asked(scene, words)
        )
