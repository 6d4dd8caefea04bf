"""Which screen each `Open` leads to. A screen is imported when it is opened, not at the start."""

from typing import assert_never

from twelve_chips.formats.reading import whole_number
from twelve_chips.play.scene import PagePhase
from twelve_chips.play.sitting import Sitting
from twelve_chips.screens.screen import Page, Screen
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
        case ScreenKind.LOBBY:
            from twelve_chips.screens.invite.screen import Invite

            return Invite(visit)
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
        case ScreenKind.PROGRESS:
            from twelve_chips.screens.progress.screen import Progress

            return Progress(visit)
        case ScreenKind.HISTORY:
            from twelve_chips.screens.history.screen import HistoryDialog

            return HistoryDialog(visit)
        case ScreenKind.IMPORT:
            from twelve_chips.screens.importer.screen import Importer

            return Importer(visit)
        case ScreenKind.REVIEW:
            from twelve_chips.screens.review.screen import Review

            is_time = phase.shows_all_chips
            return Review.of_save(visit, sitting.dealer.save) if sitting and is_time else None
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
            | ScreenKind.ASKING
            | ScreenKind.QUESTION
            | ScreenKind.REPLAY
        ):
            return None
        case _:
            assert_never(kind)


def way_to_friends(visit: Visit, fragment: str) -> Page | None:
    """If the address is an invitation, asks for a lobby, or is bare while a table waits."""
    address, invitation = visit.address, fragment if fragment.startswith("#join") else ""
    is_bare = not (address.lineup or address.puzzle or address.day or address.beat or fragment[1:])
    if not invitation and ((is_bare and not address.is_online) or visit.context.platform.embedded):
        invitation = visit.marked_table
    if not invitation and (not address.is_online or address.problems):
        return None
    from twelve_chips.screens.invite.screen import Invite

    return Invite(visit, invitation)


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
