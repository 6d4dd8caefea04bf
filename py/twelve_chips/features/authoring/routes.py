from twelve_chips.features.authoring.drafts.draft import Draft
from twelve_chips.features.authoring.drafts.shelf import Shelf
from twelve_chips.features.authoring.editor.screen import Editor
from twelve_chips.features.authoring.replay.screen import Replay
from twelve_chips.features.authoring.shelf.screen import ShelfPage
from twelve_chips.records.validation import whole_number
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import BackupPart, CollectBackups, EditRecord, Restore, ShowNotes
from twelve_chips.ui.actions import Open


def _open_shelf(navigator: Navigator, shelf: Shelf) -> None:
    kinds = [screen.kind for screen in navigator.screens]
    if "editor" in kinds:
        for screen in navigator.screens[kinds.index("editor") + 1 :]:
            screen.is_done = True
        return
    navigator.show(ShelfPage(navigator))
    if not shelf.drafts() and not shelf.last_deleted():
        navigator.show(Editor(navigator, shelf.new_key()))


def handle(message: object, navigator: Navigator) -> None:
    shelf = Shelf(navigator.context)
    match message:
        case Open():
            _open_shelf(navigator, shelf)
        case Restore(screen="editor"):
            navigator.show(ShelfPage(navigator))
        case Restore():
            key, _, at = message.bookmark.partition(" ")
            if shelf.is_key(key):
                navigator.show(Editor(navigator, key, whole_number(at)))
        case EditRecord(link=link):
            key = shelf.key_for(Draft(link.record, None, link.notes))
            navigator.show(Editor(navigator, key, message.at))
        case ShowNotes():
            navigator.show(Replay(navigator, message.link))
        case CollectBackups():
            message.parts["drafts"] = BackupPart(shelf.export, shelf.check_import)
