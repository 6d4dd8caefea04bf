"""Which screen each `Open` leads to. A screen is imported when it is opened, not at the start."""

from typing import assert_never

from twelve_chips.match.controller import MatchController
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.validation import whole_number
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page, Screen
from twelve_chips.ui.actions import ScreenKind


def screen_for(
    kind: ScreenKind, navigator: Navigator, controller: MatchController | None
) -> Screen | None:
    """`controller` is the one on show. None if this is no time for that screen."""
    phase = controller.phase if controller else PagePhase.SETUP
    match kind:
        case ScreenKind.MENU:
            from twelve_chips.features.menu.screen import Menu

            return Menu(navigator.context, controller)
        case ScreenKind.RULES:
            from twelve_chips.features.rules.screen import RulesDialog

            return RulesDialog()
        case ScreenKind.LINEUP:
            from twelve_chips.screens.lineup.screen import LineupPage

            return LineupPage(navigator)
        case ScreenKind.LOBBY:
            from twelve_chips.features.friends.invite.screen import Invite

            return Invite(navigator)
        case ScreenKind.LAST_TRICK:
            from twelve_chips.features.table.last_trick.screen import LastTrick

            return LastTrick(controller.scene) if controller else None
        case ScreenKind.PUZZLES:
            from twelve_chips.features.puzzles.menu.screen import PuzzlesDialog

            return PuzzlesDialog(navigator)
        case ScreenKind.TUTORIAL:
            from twelve_chips.features.tutorial.screen import Tutorial

            return Tutorial(navigator)
        case ScreenKind.EDITOR:
            from twelve_chips.features.authoring.editor.screen import Editor

            return Editor(navigator)
        case ScreenKind.PROGRESS:
            from twelve_chips.features.history.progress.screen import ProgressDialog

            return ProgressDialog(navigator)
        case ScreenKind.HISTORY:
            from twelve_chips.features.history.matches.screen import HistoryDialog

            return HistoryDialog(navigator)
        case ScreenKind.IMPORT:
            from twelve_chips.features.importer.screen import Importer

            return Importer(navigator)
        case ScreenKind.REVIEW:
            from twelve_chips.features.review.screen import Review

            is_time = phase.shows_all_chips
            return (
                Review.of_save(navigator, controller.source.save)
                if controller and is_time
                else None
            )
        case ScreenKind.EMBED | ScreenKind.POSITION | ScreenKind.SHARE:
            from twelve_chips.features.sharing.offers import sheet_for

            return sheet_for(kind, navigator, controller)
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


def way_to_friends(navigator: Navigator, fragment: str) -> Page | None:
    """If the address is an invitation, asks for a lobby, or is bare while a table waits."""
    address, invitation = navigator.address, fragment if fragment.startswith("#join") else ""
    is_bare = not (address.lineup or address.puzzle or address.day or address.beat or fragment[1:])
    if not invitation and (
        (is_bare and not address.is_online) or navigator.context.platform.embedded
    ):
        invitation = navigator.marked_table
    if not invitation and (not address.is_online or address.problems):
        return None
    from twelve_chips.features.friends.invite.screen import Invite

    return Invite(navigator, invitation)


def restored(kind: ScreenKind, bookmark: str, navigator: Navigator) -> Screen | None:
    """The screen that left this bookmark before a reload. None if it cannot be opened again.

    The text comes from storage, so it may be anything. A screen that the address opened is
    already in `navigator.screens`, and the one returned takes its place.
    """
    if kind == ScreenKind.REVIEW:
        from twelve_chips.features.review.screen import Review

        return Review.restored(navigator, bookmark)
    if kind == ScreenKind.PUZZLE:
        from twelve_chips.features.puzzles.solving.screen import PuzzlePage

        return PuzzlePage.restored(navigator, bookmark)
    if kind in (ScreenKind.PUZZLES, ScreenKind.TUTORIAL):
        return screen_for(kind, navigator, None)
    if kind == ScreenKind.EDITOR:
        from twelve_chips.features.authoring.editor.screen import Editor

        return Editor(navigator, at=whole_number(bookmark))
    return None
