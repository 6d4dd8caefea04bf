"""Which screen each `Open` leads to. A screen is imported when it is opened, not at the start."""

from typing import assert_never

from twelve_chips.formats.reading import whole_number
from twelve_chips.play.scene import PagePhase
from twelve_chips.play.sitting import Sitting
from twelve_chips.screens.screen import Screen
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import ScreenKind


def screen_for(kind: ScreenKind, visit: Visit, sitting: Sitting | None) -> Screen | None:
    """`sitting` is the one on show. None if this is no time for that screen."""
    phase = sitting.phase if sitting else PagePhase.SETUP
    match kind:
        case ScreenKind.MENU:
            from twelve_chips.screens.menu.screen import Menu

            return Menu(visit.context, sitting)
        case ScreenKind.RULES:
            from twelve_chips.screens.rules.screen import RulesDialog

            return RulesDialog()
        case ScreenKind.LINEUP:
            from twelve_chips.screens.lineup.screen import LineupPage

            return LineupPage(visit)
        case ScreenKind.LAST_TRICK:
            from twelve_chips.screens.last_trick.screen import LastTrick

            return LastTrick(sitting.scene) if sitting else None
        case ScreenKind.PUZZLES:
            from twelve_chips.screens.puzzles.screen import PuzzlesDialog

            return PuzzlesDialog(visit)
        case ScreenKind.TUTORIAL:
            from twelve_chips.screens.tutorial.screen import Tutorial

            return Tutorial(visit)
        case ScreenKind.EDITOR:
            from twelve_chips.screens.editor.screen import Editor

            return Editor(visit)
        case ScreenKind.HISTORY:
            from twelve_chips.screens.history.screen import HistoryDialog

            return HistoryDialog(visit)
        case ScreenKind.IMPORT:
            from twelve_chips.screens.importer.screen import Importer

            return Importer(visit)
        case ScreenKind.REVIEW:
            from twelve_chips.screens.review.screen import Review

            shown = sitting.dealer.save.match if sitting and phase.shows_all_chips else None
            return Review(visit, shown.record) if shown else None
        case ScreenKind.EMBED | ScreenKind.POSITION | ScreenKind.SHARE:
            from twelve_chips.screens.sharing.sheets import sheet_for

            return sheet_for(kind, visit, sitting)
        case (
            ScreenKind.HOME
            | ScreenKind.TABLE
            | ScreenKind.CONFIRM
            | ScreenKind.LINE
            | ScreenKind.PUZZLE
            | ScreenKind.FACE
            | ScreenKind.LOBBY
            | ScreenKind.ASKING
            | ScreenKind.QUESTION
            | ScreenKind.REPLAY
        ):
            return None
        case _:
            assert_never(kind)


def restored(kind: ScreenKind, bookmark: str, visit: Visit) -> Screen | None:
    """The screen that left this bookmark before a reload. None if it cannot be opened again.

    The text comes from storage, so it may be anything. A screen that the address opened is
    already in `visit.screens`, and the one returned takes its place.
    """
    if kind == ScreenKind.REVIEW:
        from twelve_chips.screens.review.screen import Review

        return Review.restored(visit, bookmark)
    if kind == ScreenKind.PUZZLE:
        from twelve_chips.screens.puzzle.screen import PuzzlePage

        return PuzzlePage.restored(visit, bookmark)
    if kind in (ScreenKind.PUZZLES, ScreenKind.TUTORIAL):
        return screen_for(kind, visit, None)
    if kind == ScreenKind.EDITOR:
        from twelve_chips.screens.editor.screen import Editor

        return Editor(visit, at=whole_number(bookmark))
    return None
