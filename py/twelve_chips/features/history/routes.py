from twelve_chips.features.history.matches.screen import HistoryDialog
from twelve_chips.features.history.progress.reports import keep_report
from twelve_chips.features.history.progress.screen import ProgressTab
from twelve_chips.features.history.progress.suggestion import Suggestion
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import (
    CollectBackups,
    CollectProgress,
    CollectTables,
    MatchEnded,
    MatchReviewed,
)
from twelve_chips.storage.store import TABLES
from twelve_chips.ui.actions import Open


def _open(navigator: Navigator) -> None:
    backups, others, tables = CollectBackups({}), CollectProgress([]), CollectTables([])

    def show() -> None:
        progress = ProgressTab(navigator, others.parts)
        navigator.show(HistoryDialog(navigator, backups.parts, progress, tables.tables))

    def collect() -> None:
        navigator.send(backups, lambda: navigator.send(others, show))

    # Whoever has no table with friends need not fetch that feature.
    navigator.send(tables, collect) if navigator.context.store.keys(TABLES) else collect()


def handle(message: object, navigator: Navigator) -> None:
    match message:
        case Open(value="history"):
            _open(navigator)
        case MatchReviewed():
            keep_report(navigator.context.history, *message)
        case MatchEnded() if not message.panels:
            message.panels.append(Suggestion(navigator, message.save))
