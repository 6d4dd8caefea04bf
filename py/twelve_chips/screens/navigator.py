"""What the screens of one open page share: the matches, the chosen table, and each other."""

from collections.abc import Callable

from twelve_chips.i18n import Phrase
from twelve_chips.match.save_slots import SaveSlots
from twelve_chips.records.address import Address
from twelve_chips.screens.screen import Dialog, Page, Screen
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import Save


class Navigator:
    def __init__(self, context: Context, address: Address) -> None:
        self.context = context
        self.address = address
        self.slots = SaveSlots(context)
        self.screens: list[Screen] = []
        """Those open over the match, or over the first screen."""
        self.friends: Page | None = None
        """A table with friends, or the way to one, in the place of the match."""
        self.lineup = address.lineup or context.settings.lineup
        self._address_seed = address.seed
        self._next_seed = None if address.starts else address.seed

    def show(self, screen: Screen) -> None:
        self.screens.append(screen)

    def replace(self, old: Page, new: Page | None) -> None:
        """Over the match or in its place, wherever `old` is."""
        if old is self.friends:
            self.friends = new
        elif new:
            self.screens[self.screens.index(old)] = new
        old.is_done = True

    def back_from(self, page: Page) -> None:
        if page is self.friends:
            self.leave_for(lambda: None)
        page.is_done = True

    @property
    def _table_key(self) -> str:
        return f"at-table:{self.context.platform.scope}"

    @property
    def marked_table(self) -> str:
        """The invitation of the table with friends that was last on show, until it is over."""
        return self.context.store.read(self._table_key) or ""

    def mark_table(self, invitation: str) -> None:
        if invitation != self.marked_table:
            self.context.store.write(self._table_key, invitation or None)

    def tell(self, message: Phrase) -> None:
        """News from a screen that has closed, shown where the player now looks."""
        top = next((screen for screen in reversed(self.screens) if not screen.is_done), None)
        if not (isinstance(top, Dialog) and top.tell(message)):
            self.context.notify("news", message)

    def leave_for(self, to_match: Callable[[], None], *, keeps_address: bool = False) -> None:
        """Closes every screen, and goes to another match."""
        for screen in self.screens:
            screen.is_done = True
        self.context.dismiss("table-kept")
        if self.friends:
            self.friends.is_done = True
            self.friends.pause()
            self.friends = None
            self.mark_table("")
        for kind in list(self.context.notices):
            if kind.startswith(("address", "bad-link", "news")):
                del self.context.notices[kind]
        if not keeps_address:
            self.slots.forget_address()
        to_match()

    def start_chosen_table(self) -> None:
        self.leave_for(lambda: self.slots.start(self.lineup, self._next_seed))
        self._next_seed = None
        self.context.remember_lineup(self.lineup)

    def public_seed(self, shown: Save | None) -> int | None:
        """Only a seed that the address gave may be passed on: any other would show the deals."""
        is_seeded = shown and shown.match.seed == self._address_seed
        return self._address_seed if is_seeded else self._next_seed
