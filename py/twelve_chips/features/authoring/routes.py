from twelve_chips.features.authoring.editor.screen import Editor
from twelve_chips.features.authoring.question.screen import QuestionPage
from twelve_chips.features.authoring.replay.screen import Replay
from twelve_chips.records.validation import whole_number
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import EditRecord, Restore, ShowNotes
from twelve_chips.ui.actions import Open


def handle(message: object, navigator: Navigator) -> None:
    match message:
        case Open():
            navigator.show(Editor(navigator))
        case Restore():
            navigator.show(Editor(navigator, at=whole_number(message.bookmark)))
        case EditRecord():
            navigator.show(Editor(navigator, *message))
        case ShowNotes(link=link):
            navigator.show((QuestionPage if link.notes.question else Replay)(navigator, link))
