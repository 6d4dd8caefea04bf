"""A person's hands on a sitting: moves, the reason for a refused one, and hints."""

from typing import TYPE_CHECKING

from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.screens.table import render
from twelve_chips.screens.table.actions import AskHint, LowerLevel, TakeBack
from twelve_chips.services.context import Context, Cue
from twelve_chips.ui.actions import AnyAction, Chip, Continue, RetryData
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Child

if TYPE_CHECKING:
    from twelve_chips.features.hint.hint import Hint
    from twelve_chips.screens.coaching.line.screen import LinePage


class TableControls:
    def __init__(self, context: Context, controller: MatchController) -> None:
        self.controller = controller
        self._context = context
        self._position = controller.position
        self._refusal: Phrase | None = None
        self._hint: Hint | None = None
        self._thinks_ahead = False
        """Someone who has asked for one hint will ask again, and need not wait for it."""

    @property
    def _hint_on_show(self) -> "Hint | None":
        return self._hint if self._hint and self._hint.is_asked else None

    def resume(self) -> None:
        self.controller.resume()
        if self._position != self.controller.position:
            self._position, self._refusal = self.controller.position, None
            self._drop_hint()
        if self._thinks_ahead and not self._hint and self.controller.phase.asks_for_a_chip:
            self._begin_hint()

    def pause(self) -> None:
        self.controller.pause()
        if self._hint and not self._hint.reason:
            self._drop_hint()

    def act(self, action: AnyAction) -> bool:
        match action:
            case Chip():
                self._choose(action.value)
            case Continue():
                self.controller.go_on()
            case AskHint():
                self._ask_hint()
            case TakeBack():
                self.controller.take_back()
            case RetryData():
                self.controller.bot_data.retry()
            case LowerLevel():
                self.controller.lower_level()
            case _:
                return False
        return True

    def line_page(self) -> "LinePage | None":
        """Plays out the hint on show."""
        if not (hint := self._hint_on_show) or not hint.reason:
            return None
        from twelve_chips.screens.coaching.line.screen import LinePage

        return LinePage(self._context, self.controller.scene(), hint.reason)

    def refuse(self, reason: Phrase) -> None:
        self._refusal = reason
        self._context.cues.append(Cue.REFUSAL)

    def scene(self, scene: Scene | None = None) -> Scene:
        scene = scene or self.controller.scene()
        if scene.open_hands and self._context.setting("memory") == "on":
            from twelve_chips.engine.memory import recall

            scene = scene._replace(memory=recall(scene.view))
        if hint := self._hint_on_show:
            scene = hint.shown_on(scene)
        return scene._replace(prompt=self._refusal) if self._refusal else scene

    def draw(self, title: str, words: Words, note: str, ending: Child) -> RenderedPage:
        """`note` and `ending` go with the result."""
        controller, scene = self.controller, self.scene()
        can_take_back = controller.take_back_step is not None
        has_hint = bool(self._hint_on_show and self._hint_on_show.reason)
        tools = render.tools(scene, words, can_take_back=can_take_back, has_hint=has_hint)
        is_bare = scene.result or scene.phase == PagePhase.HANDOVER
        content = render.table_page(scene, words, note, ending), None if is_bare else tools
        is_daily = bool(controller.setup.daily)
        notice = render.no_data(words, is_daily=is_daily) if controller.lacks_data else None
        asked = "" if scene.result else render.asked(scene, words)
        return RenderedPage(scene.phase, title, content, notice=notice, asked=asked)

    def _choose(self, chip: int) -> None:
        view, may_choose = self.controller.view, self.controller.phase.asks_for_a_chip
        is_in_centre = may_choose and view.phase == Phase.TAKE and chip in view.centre
        if not self.controller.choose(chip) and is_in_centre:
            self.refuse(phrase("refusal.red-first", chip=chip))

    def _ask_hint(self) -> None:
        if self.controller.phase.asks_for_a_chip:
            self._refusal, self._thinks_ahead = None, True
            (self._hint or self._begin_hint()).ask()

    def _begin_hint(self) -> "Hint":
        from twelve_chips.features.hint.hint import Hint

        controller = self.controller
        self._hint = Hint(
            self._context,
            controller.view,
            controller.names,
            controller.bot_data,
            controller.mark_assisted,
        )
        return self._hint

    def _drop_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None
