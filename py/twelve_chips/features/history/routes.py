from twelve_chips.features.history.matches.screen import HistoryDialog
from twelve_chips.features.history.progress.reports import keep_report
from twelve_chips.features.history.progress.screen import ProgressDialog
from twelve_chips.features.history.progress.suggestion import Suggestion
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectBackups, CollectProgress, MatchEnded, MatchReviewed
from twelve_chips.ui.actions import Open


def handle(message: object, navigator: Navigator) -> None:
    match message:
        case Open(value="history"):
            backups = CollectBackups({})
            navigator.send(backups, lambda: navigator.show(HistoryDialog(navigator, backups.parts)))
        case Open(value="progress"):
            others = CollectProgress([])
            navigator.send(others, lambda: navigator.show(ProgressDialog(navigator, others.parts)))
        case MatchReviewed():
            keep_report(navigator.context.history, *message)
        case MatchEnded() if not message.panels:
            message.panels.append(Suggestion(navigator, message.save))
