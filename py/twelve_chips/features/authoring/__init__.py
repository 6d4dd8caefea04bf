"""Writing about a match: the drafts, the editor, and the questions and replays that it makes."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import CollectBackups, EditRecord, ShowNotes
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("editor", "draft"),
    handles=(EditRecord, ShowNotes, CollectBackups),
    menu=(MenuItem("editor"),),
)
