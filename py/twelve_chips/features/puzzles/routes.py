from twelve_chips.features.puzzles.menu.screen import PuzzlesDialog
from twelve_chips.features.puzzles.progress import progress_part
from twelve_chips.features.puzzles.solving.request import practice
from twelve_chips.features.puzzles.solving.screen import PuzzlePage
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.features.puzzles.today import today_part
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import (
    BackupPart,
    CollectBackups,
    CollectProgress,
    CollectToday,
    OpenPuzzle,
    PosePuzzle,
    PractiseMotive,
    Restore,
    WinMissed,
)
from twelve_chips.ui.actions import Open


def handle(message: object, navigator: Navigator) -> None:
    store = PuzzleStore(navigator.context.store)
    match message:
        case Open(value="puzzles") | Restore(screen="puzzles"):
            navigator.show(PuzzlesDialog(navigator))
        case Restore():
            if page := PuzzlePage.restored(navigator, message.bookmark):
                navigator.show(page)
        case OpenPuzzle():
            navigator.show(PuzzlePage.at_address(navigator, message.name))
        case PractiseMotive():
            navigator.show(PuzzlePage.opened(navigator, practice(message.motive)))
        case PosePuzzle():
            navigator.show(PuzzlePage.for_lesson(navigator, message))
        case WinMissed():
            store.keep_missed_win(*message, navigator.context.platform.now())
        case CollectBackups():
            message.parts["puzzles"] = BackupPart(store.export, store.check_import)
        case CollectProgress():
            message.parts.append(progress_part(store))
        case CollectToday():
            message.parts.append(today_part(navigator.context, store))
