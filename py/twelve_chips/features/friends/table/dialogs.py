from collections.abc import Callable

from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.features.friends.table import actions, render
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.screens.screen import Dialog, Page
from twelve_chips.services.context import Context
from twelve_chips.ui.actions import AnyAction, Close, Open, Set
from twelve_chips.ui.nodes import Node


class Overlay(Dialog):
    """Drawn afresh from the table under it, which also gets its presses."""

    kind = "confirm"

    def __init__(self, page: Page, draw: Callable[[Words], Node]) -> None:
        self._page = page
        self._draw = draw

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Close | Open | Set):
            return False
        self.is_done = not isinstance(action, actions.SetNotifying)
        return self._page.act(action)

    def show_message(self, message: Phrase) -> bool:
        self.is_done = True
        return False

    def draw(self, words: Words) -> Node:
        return self._draw(words)


class LinkSharer:
    """Copies or sends a link, and remembers how that went."""

    def __init__(self, context: Context) -> None:
        self._context, self._platform = context, context.platform
        self._outcome: Phrase | None = None

    def sharing(self, fragment: str) -> render.Sharing:
        link = self._platform.site_url + fragment
        return render.Sharing(link, self._platform.can_share, self._outcome)

    def act(self, action: AnyAction, fragment: str) -> bool:
        link = self.sharing(fragment).link
        if isinstance(action, actions.CopyInvitation):
            self._platform.copy(link, self._copied)
        elif isinstance(action, actions.ShareInvitation):
            self._platform.share(link, lambda: self._copied(worked=False))
        return isinstance(action, actions.CopyInvitation | actions.ShareInvitation)

    def _copied(self, worked: bool) -> None:
        self._outcome = phrase("sheet.copied" if worked else "sheet.copy-by-hand")
        self._context.changed()


class SeatDialog(Dialog):
    """The link that takes this seat to another device."""

    kind = "confirm"

    def __init__(self, context: Context, room: Room) -> None:
        self._fragment = room.seat_link()
        self._sharer = LinkSharer(context)

    def act(self, action: AnyAction) -> bool:
        return self._sharer.act(action, self._fragment)

    def draw(self, words: Words) -> Node:
        return render.seat_dialog(self._sharer.sharing(self._fragment), words)
