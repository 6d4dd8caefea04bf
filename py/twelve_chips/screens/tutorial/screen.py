from twelve_chips.coach.lessons import LESSONS, Lesson
from twelve_chips.engine.record import Record, RoundRecord
from twelve_chips.formats.settings import Lineup
from twelve_chips.formats.tutorial import read_place, write_place
from twelve_chips.i18n import Words, phrase
from twelve_chips.play.context import Context, Cue
from twelve_chips.play.dealer import Dealer
from twelve_chips.play.openings import practice_match
from twelve_chips.play.scene import PagePhase, Scene
from twelve_chips.play.seats import Chair, PersonSeat, ScriptSeat
from twelve_chips.play.sitting import Sitting
from twelve_chips.play.table import Seat
from twelve_chips.screens.home.screen import start_anew
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table import tree
from twelve_chips.screens.table.controls import Controls
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Chip, Close, Continue, ScreenKind
from twelve_chips.ui.drawing import Drawing
from twelve_chips.ui.parts import go_on

_PLACE_KEY = "tutorial"
_MOMENTS = {PagePhase.PLAY: "play", PagePhase.TAKE: "take", PagePhase.ROUND_OVER: "done"}


def _sitting_for(context: Context, lesson: Lesson) -> Sitting:
    def cast(chair: Chair) -> Seat:
        if chair.sitter.is_person:
            return PersonSeat(chair, makes_forced_moves=True)
        return ScriptSeat(chair.pace, [*lesson.before, *(right[0] for right in lesson.script)])

    lineup = Lineup()
    position = Record(
        lineup.rules, lineup.seats, (0, 0, 0), (RoundRecord(lesson.deal, lesson.before),)
    )
    return Sitting(context, Dealer(practice_match(position, context.platform.now())), cast)


class Tutorial(Page):
    kind = ScreenKind.TUTORIAL
    sitting: Sitting

    def __init__(self, visit: Visit) -> None:
        self._visit, self._context = visit, visit.context
        # It can be asked for from a screen that lies over it. The new one takes its place.
        for screen in visit.screens:
            screen.is_done |= isinstance(screen, Tutorial)
        place = self._context.store.load(_PLACE_KEY, read_place)
        self._begin(next((at for at, each in enumerate(LESSONS) if each.name == place), 0))

    @property
    def bookmark(self) -> str:
        return "open"

    @property
    def _is_last(self) -> bool:
        return self._index + 1 == len(LESSONS)

    def _begin(self, index: int) -> None:
        self._index, self._lesson = index, LESSONS[index]
        self.sitting = _sitting_for(self._context, self._lesson)
        self._controls = Controls(self._context, self.sitting)

    @property
    def _script_left(self) -> tuple[tuple[int, ...], ...]:
        return self._lesson.script[len(self.sitting.view.steps) - len(self._lesson.before) :]

    @property
    def _phase(self) -> PagePhase:
        is_through = self.sitting.pace.has_landed and not self._script_left
        return PagePhase.ROUND_OVER if is_through else self.sitting.phase

    def resume(self) -> None:
        self._controls.resume()

    def pause(self) -> None:
        self._controls.pause()

    def act(self, action: AnyAction) -> bool:
        match action:
            case Continue() if self._phase == PagePhase.ROUND_OVER:
                self._go_on()
            case Chip() if self._phase.asks_for_a_chip:
                self._choose(action)
            case _:
                return False
        return True

    def _choose(self, chip: Chip) -> None:
        view = self.sitting.view
        if chip.value in view.legal_moves() and chip.value not in self._script_left[0]:
            facts = {"chip": chip.value, "total": view.total + chip.value}
            self._controls.refuse(phrase(f"lesson.{self._lesson.name}.wrong", **facts))
        else:
            self._controls.act(chip)

    def _go_on(self) -> None:
        if self._is_last:
            self._finish()
        else:
            self.pause()
            self._begin(self._index + 1)
            self._context.store.write(_PLACE_KEY, write_place(self._lesson.name))
            self._context.cues.append(Cue.DEAL)

    def _finish(self) -> None:
        self.is_done = True
        self._context.choose("tutorial", "seen")
        self._context.store.write(_PLACE_KEY, None)
        start_anew(self._visit)

    def scene(self) -> Scene:
        name, scene = self._lesson.name, self.sitting.scene()
        title = phrase(f"lesson.{name}")
        place = phrase("lesson.place", number=self._index + 1, count=len(LESSONS), title=title)
        if moment := _MOMENTS.get(self._phase):
            scene = scene._replace(prompt=phrase(f"lesson.{name}.{moment}"))
        return self._controls.scene(scene._replace(phase=self._phase, remark=place, news=None))

    def draw(self, words: Words) -> Drawing:
        scene = self.scene()
        onward = go_on(words("tutorial.play" if self._is_last else "go-on.lesson"))
        content = tree.table_page(scene, words, words.of(scene.prompt), onward)
        asked = tree.asked(scene, words)
        title = words("mode.lesson")
        return Drawing(scene.phase, title, content, leave=Close(), asked=asked, look="lesson")
