from twelve_chips.features.authoring.drafts.shelf import Shelf
from twelve_chips.features.authoring.editor.screen import Editor
from twelve_chips.features.authoring.shelf import actions
from twelve_chips.features.authoring.shelf.render import shelf_page
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close
from twelve_chips.ui.drawing import RenderedPage


class ShelfPage(Page):
    kind = "editor"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._shelf = navigator, Shelf(navigator.context)

    @property
    def bookmark(self) -> str:
        return "shelf"

    def act(self, action: AnyAction) -> bool:
        match action:
            case actions.NewDraft():
                self._navigator.show(Editor(self._navigator, self._shelf.new_key()))
            case actions.EditDraft():
                self._navigator.show(Editor(self._navigator, action.value))
            case actions.DeleteDraft():
                self._shelf.delete(action.value)
            case actions.BringBack():
                self._shelf.bring_back(action.value)
            case _:
                return False
        return True

    def draw(self, words: Words) -> RenderedPage:
        platform, shelf = self._navigator.context.platform, self._shelf
        kept = "expires" if platform.storage_expires else "kept"
        about = words("drafts.in-post" if platform.embedded else f"drafts.{kept}")
        content = shelf_page(shelf.drafts(), shelf.last_deleted(), about, words)
        return RenderedPage(PagePhase.SETUP, words("drafts"), content, Close())
