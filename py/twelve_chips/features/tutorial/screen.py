from twelve_chips.engine.record import Record, RoundRecord
from twelve_chips.features.tutorial.lessons import LESSONS, Lesson
from twelve_chips.features.tutorial.place import read_place, write_place
from twelve_chips.features.tutorial.script_seat import ScriptSeat
from twelve_chips.i18n import Words, phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.new_match import practice_match
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.match.seats import PersonSeat, SeatConfig
from twelve_chips.match.table import Seat
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.confirm.screen import start_anew
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table import render
from twelve_chips.screens.table.controls import TableControls
from twelve_chips.services.context import Context, Cue
from twelve_chips.ui.actions import AnyAction, Chip, Close, Continue
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.parts import go_on

_PLACE_KEY = "tutorial"
_MOMENTS = {PagePhase.PLAY: "play", PagePhase.TAKE: "take", PagePhase.ROUND_OVER: "done"}


def _controller_for(context: Context, lesson: Lesson) -> MatchController[LocalSource]:
    def make_seat(config: SeatConfig) -> Seat:
        if config.participant.is_person:
            return PersonSeat(config.pace, config.cover, config.dealt, makes_forced_moves=True)
        return ScriptSeat(config.pace, [*lesson.before, *(right[0] for right in lesson.script)])

    lineup = Lineup()
    position = Record(
        lineup.rules, lineup.seats, (0, 0, 0), (RoundRecord(lesson.deal, lesson.before),)
    )
    save = practice_match(position, context.platform.now())
    return MatchController(context, LocalSource(context, save, make_seat=make_seat))


class Tutorial(Page):
    kind = "tutorial"
    controller: MatchController[LocalSource]

    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._context = navigator, navigator.context
        # It can be asked for from a screen that lies over it. The new one takes its place.
        for screen in navigator.screens:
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
        self.controller = _controller_for(self._context, self._lesson)
        self._controls = TableControls(self._context, self.controller)

    @property
    def _script_left(self) -> tuple[tuple[int, ...], ...]:
        return self._lesson.script[len(self.controller.view.steps) - len(self._lesson.before) :]

    @property
    def _phase(self) -> PagePhase:
        is_through = self.controller.pace.has_landed and not self._script_left
        return PagePhase.ROUND_OVER if is_through else self.controller.phase

    def resume(self) -> None:
        self.controller.resume()

    def pause(self) -> None:
        self.controller.pause()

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
        view = self.controller.view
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
        start_anew(self._navigator)

    def scene(self) -> Scene:
        name, scene = self._lesson.name, self.controller.scene()
        title = phrase(f"lesson.{name}")
        place = phrase("lesson.place", number=self._index + 1, count=len(LESSONS), title=title)
        if moment := _MOMENTS.get(self._phase):
            scene = scene._replace(prompt=phrase(f"lesson.{name}.{moment}"))
        return self._controls.scene(scene._replace(phase=self._phase, remark=place, news=None))

    def draw(self, words: Words) -> RenderedPage:
        scene = self.scene()
        onward = go_on(words("tutorial.play" if self._is_last else "go-on.lesson"))
        content = render.table_page(scene, words, words.of(scene.prompt), onward)
        asked = render.asked(scene, words)
        title = words("mode.lesson")
        return RenderedPage(scene.phase, title, content, leave=Close(), asked=asked, look="lesson")
