from collections.abc import Callable
from typing import TYPE_CHECKING

from twelve_chips.i18n import Words
from twelve_chips.match.controller import MatchController
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.coaching.line.actions import ShowMe
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page, Screen
from twelve_chips.screens.table import render
from twelve_chips.screens.table.controls import TableControls
from twelve_chips.services.context import Context
from twelve_chips.storage.settings import Lineup
from twelve_chips.ui.actions import AnyAction, Close, Continue, ScreenKind
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.parts import go_on

if TYPE_CHECKING:
    from twelve_chips.features.challenges.result import Afterword


class TablePage(Page):
    kind = ScreenKind.TABLE
    controller: MatchController

    def __init__(
        self, context: Context, controller: MatchController, show: Callable[[Screen], None]
    ) -> None:
        self.controller = controller
        self._show = show
        self.controls = TableControls(context, controller)

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, ShowMe) and (line := self.controls.line_page()):
            self._show(line)
            return True
        return self.controls.act(action)

    def resume(self) -> None:
        self.controls.resume()

    def pause(self) -> None:
        self.controls.pause()


class MatchPage(TablePage):
    """The saved match."""

    def __init__(self, navigator: Navigator, controller: MatchController) -> None:
        super().__init__(navigator.context, controller, navigator.show)
        self._navigator = navigator
        self._streak: int | None = None
        self._afterword: Afterword | None = None

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue) and self.controller.phase == PagePhase.MATCH_OVER:
            navigator, setup = self._navigator, self.controller.setup
            lineup = Lineup(setup.seats, setup.rules.scoring)
            is_dared = bool(self._afterword and self._afterword.own)
            is_plain = not (self.controller.source.save.is_practice or setup.daily or is_dared)
            navigator.leave_for(lambda: navigator.slots.start(lineup), keeps_address=is_plain)
            return True
        return super().act(action) or bool(self._afterword and self._afterword.act(action))

    def resume(self) -> None:
        super().resume()
        if self._streak is None and self.controller.setup.daily and self.controller.source.winners:
            self._streak = self._navigator.slots.daily_streak()
        if self._afterword is None and self.controller.source.winners:
            from twelve_chips.features.challenges.result import Afterword

            self._afterword = Afterword(self._navigator, self.controller.source.save)

    def draw(self, words: Words) -> RenderedPage:
        setup, is_over = self.controller.setup, self.controller.phase == PagePhase.MATCH_OVER
        title = render.match_title(setup, self.controller.source.round_number, words)
        note = render.match_note(setup, self._streak, words) if is_over else ""
        said = self._afterword.draw(words) if self._afterword and is_over else None
        return self.controls.draw(
            title, words, note, (said, render.match_ways(words, is_over=is_over))
        )


class RetryPage(TablePage):
    """One round, played aside from the saved match."""

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue) and self.controller.phase == PagePhase.ROUND_OVER:
            self.is_done = True
            return True
        return super().act(action)

    def draw(self, words: Words) -> RenderedPage:
        drawing = self.controls.draw(words("mode.retry"), words, "", go_on(words("go-on.retry")))
        return drawing._replace(leave=Close())
