"""Takes what is on show out of a post or a messenger, whose storage may not last."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from twelve_chips.features.sharing import CARRIED
from twelve_chips.features.sharing.actions import Copy, OpenTab
from twelve_chips.i18n import Words, phrase
from twelve_chips.records.link import write_fragment
from twelve_chips.records.validation import InputError
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import read_save, write_save
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, dialog


def address_for(navigator: Navigator) -> str:
    """A match goes as its whole save, so that the same hands, deals and bots go on."""
    site, page = navigator.context.platform.site_url, navigator.page
    if page.local_controller and page is navigator.root:
        save = write_save(page.local_controller.source.save)
        return site + CARRIED + urlsafe_b64encode(save.encode()).decode().rstrip("=")
    if navigator.link:
        return site + write_fragment(navigator.link)
    return f"{site}?puzzle={navigator.address.puzzle}" if navigator.address.puzzle else site


def receive(fragment: str, navigator: Navigator) -> None:
    try:
        save = read_save(urlsafe_b64decode(fragment.removeprefix(CARRIED) + "==").decode())
    except ValueError as error:
        is_newer = isinstance(error, InputError) and error.phrase.key == "refused.newer"
        said = error.phrase if isinstance(error, InputError) and is_newer else None
        navigator.context.notify("bad-link", said or phrase("refused.link-damaged"))
    else:
        navigator.leave_for(lambda: navigator.slots.begin(save._replace(revision=0)))


class NewTab(Dialog):
    """The address holds the hidden chips, so it is never drawn."""

    kind = "new-tab"

    def __init__(self, context: Context, address: str) -> None:
        self._context, self._address = context, address
        self._outcome = ""

    def _copied(self, worked: bool) -> None:
        self._outcome = "sheet.copied" if worked else "new-tab.not-copied"
        self._context.changed()

    def act(self, action: AnyAction) -> bool:
        match action:
            case OpenTab():
                self.is_done = self._context.platform.open_tab(self._address)
                self._outcome = "" if self.is_done else "new-tab.blocked"
            case Copy():
                self._context.platform.copy(self._address, self._copied)
            case _:
                return False
        return True

    def draw(self, words: Words) -> Node:
        return dialog(
            words,
            "new-tab",
            words("new-tab"),
            h(
                "p",
                words("new-tab.in-post" if self._context.platform.embedded else "new-tab.in-app"),
            ),
            h("p", words("new-tab.carries")) if CARRIED in self._address else None,
            h("p.about", words(self._outcome) if self._outcome else None, role="status"),
            h(
                "div.actions",
                button(words("new-tab.copy"), Copy("address")),
                button(words("new-tab.open"), OpenTab(), look="primary", has_focus=True),
            ),
        )
