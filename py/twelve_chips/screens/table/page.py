"""A table on this device, with the hint and taking back."""

from typing import Protocol

from twelve_chips.engine.record import Record
from twelve_chips.i18n import Words
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.new_match import practice_match
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table import render
from twelve_chips.screens.table.actions import LowerLevel
from twelve_chips.screens.table.controls import TableControls
from twelve_chips.ui.actions import AnyAction, AskHint, Close, Continue, RetryData, TakeBack
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Child
from twelve_chips.ui.parts import go_on


class Adviser(Protocol):
    """What the hint's feature puts at a table, the first time that it is asked."""

    @property
    def has_reason(self) -> bool: ...
    def act(self, action: AnyAction) -> bool: ...
    def resume(self) -> None: ...
    def pause(self) -> None: ...
    def shown_on(self, scene: Scene) -> Scene: ...


class TablePage(Page):
    kind = "table"
    controller: MatchController[LocalSource]

    def __init__(self, navigator: Navigator, controller: MatchController[LocalSource]) -> None:
        self.controller = controller
        self.adviser: Adviser | None = None
        self._navigator = navigator
        self._controls = TableControls(navigator.context, controller)

    def act(self, action: AnyAction) -> bool:
        source = self.controller.source
        match action:
            case AskHint():
                if self.controller.phase.asks_for_a_chip:
                    self._controls.clear_refusal()
                    self._navigator.send(action)
            case TakeBack():
                source.take_back(self.controller.view)
            case RetryData():
                source.bot_data.retry()
            case LowerLevel():
                source.lower_level()
            case _:
                return self._controls.act(action) or bool(self.adviser and self.adviser.act(action))
        return True

    def resume(self) -> None:
        self.controller.resume()
        if self.adviser:
            self.adviser.resume()

    def pause(self) -> None:
        self.controller.pause()
        if self.adviser:
            self.adviser.pause()

    def scene(self) -> Scene:
        scene = self.controller.scene()
        return self._controls.scene(self.adviser.shown_on(scene) if self.adviser else scene)

    def draw_table(self, title: str, words: Words, note: str, ending: Child) -> RenderedPage:
        """`note` and `ending` go with the result."""
        source, scene = self.controller.source, self.scene()
        has_hint = bool(self.adviser and self.adviser.has_reason)
        hint = render.hint_button(scene, words, has_hint=has_hint)
        content = render.table_page(scene, words, note, ending, hint)
        is_daily = bool(source.setup.daily)
        notice = render.no_data(words, is_daily=is_daily) if source.lacks_data else None
        asked = "" if scene.result else render.asked(scene, words)
        return RenderedPage(scene.phase, title, content, notice=notice, asked=asked)


class RetryPage(TablePage):
    """One round from a position, played aside from the saved match."""

    holds_input = True

    def __init__(self, navigator: Navigator, position: Record) -> None:
        context = navigator.context
        source = LocalSource(context, practice_match(position, context.platform.now()))
        super().__init__(navigator, MatchController(context, source))

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue) and self.controller.phase == PagePhase.ROUND_OVER:
            self.is_done = True
            return True
        return super().act(action)

    def draw(self, words: Words) -> RenderedPage:
        page = self.draw_table(words("mode.retry"), words, "", go_on(words("go-on.retry")))
        return page._replace(leave=Close())
