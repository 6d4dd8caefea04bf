from collections.abc import Callable
from typing import TYPE_CHECKING

from twelve_chips.formats.settings import Lineup
from twelve_chips.i18n import Words
from twelve_chips.play.context import Context
from twelve_chips.play.scene import PagePhase
from twelve_chips.play.sitting import Sitting
from twelve_chips.screens.line.actions import ShowMe
from twelve_chips.screens.screen import Page, Screen
from twelve_chips.screens.table import tree
from twelve_chips.screens.table.controls import Controls
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Close, Continue, ScreenKind
from twelve_chips.ui.drawing import Drawing
from twelve_chips.ui.parts import go_on

if TYPE_CHECKING:
    from twelve_chips.screens.table.afterword import Afterword


class TablePage(Page):
    kind = ScreenKind.TABLE
    sitting: Sitting

    def __init__(self, context: Context, sitting: Sitting, show: Callable[[Screen], None]) -> None:
        self.sitting = sitting
        self._show = show
        self.controls = Controls(context, sitting)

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

    def __init__(self, visit: Visit, sitting: Sitting) -> None:
        super().__init__(visit.context, sitting, visit.show)
        self._visit = visit
        self._streak: int | None = None
        self._afterword: Afterword | None = None

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue) and self.sitting.phase == PagePhase.MATCH_OVER:
            visit, heading = self._visit, self.sitting.heading
            lineup = Lineup(heading.seats, heading.rules.scoring)
            is_dared = bool(self._afterword and self._afterword.own)
            is_plain = not (self.sitting.dealer.save.is_practice or heading.daily or is_dared)
            visit.move_on(lambda: visit.matches.start(lineup), keeps_address=is_plain)
            return True
        return super().act(action) or bool(self._afterword and self._afterword.act(action))

    def resume(self) -> None:
        super().resume()
        if self._streak is None and self.sitting.heading.daily and self.sitting.dealer.winners:
            self._streak = self._visit.matches.daily_streak()
        if self._afterword is None and self.sitting.dealer.winners:
            from twelve_chips.screens.table.afterword import Afterword

            self._afterword = Afterword(self._visit, self.sitting.dealer.save)

    def draw(self, words: Words) -> Drawing:
        heading, is_over = self.sitting.heading, self.sitting.phase == PagePhase.MATCH_OVER
        title = tree.match_title(heading, self.sitting.dealer.round_number, words)
        note = tree.match_note(heading, self._streak, words) if is_over else ""
        said = self._afterword.draw(words) if self._afterword and is_over else None
        return self.controls.draw(
            title, words, note, (said, tree.match_ways(words, is_over=is_over))
        )


class RetryPage(TablePage):
    """One round, played aside from the saved match."""

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue) and self.sitting.phase == PagePhase.ROUND_OVER:
            self.is_done = True
            return True
        return super().act(action)

    def draw(self, words: Words) -> Drawing:
        drawing = self.controls.draw(words("mode.retry"), words, "", go_on(words("go-on.retry")))
        return drawing._replace(leave=Close())
