"""The stack of open screens, and what they share: the saved matches and the chosen table."""

from collections.abc import Callable

from twelve_chips.i18n import Phrase
from twelve_chips.match.save_slots import SaveSlots
from twelve_chips.records.address import Address
from twelve_chips.records.link import Link
from twelve_chips.screens.feature import Feature
from twelve_chips.screens.router import Router
from twelve_chips.screens.screen import Dialog, Page, Screen
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import Save


class Navigator:
    def __init__(self, context: Context, address: Address, features: dict[str, Feature]) -> None:
        self.context = context
        self.address = address
        self.link: Link | None = None
        """The one in the address."""
        self.router = Router(self, features)
        self.send, self.publish = self.router.send, self.router.publish
        self.slots = SaveSlots(context, self.publish)
        self.root = Page()
        """Under all the screens. Once it is done, the saved match or the first screen follows."""
        self.root.is_done = True
        self.first_screen: Callable[[Navigator], Page] | None = None
        """In place of the game's, on a feature's own page."""
        self.screens: list[Screen] = []
        self.lineup = address.lineup or context.settings.lineup
        self._next_seed = None if address.starts else address.seed

    @property
    def page(self) -> Page:
        pages = (screen for screen in reversed(self.screens) if isinstance(screen, Page))
        return next(pages, self.root)

    @property
    def dialog(self) -> Dialog | None:
        top = self.screens[-1] if self.screens else None
        return top if isinstance(top, Dialog) else None

    def show(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close_root(self) -> None:
        self.root.is_done = True
        self.root.pause()

    def notify(self, message: Phrase, kind: str = "news") -> None:
        """News from a screen that has closed, shown where the player now looks."""
        top = next((screen for screen in reversed(self.screens) if not screen.is_done), None)
        if not (isinstance(top, Dialog) and top.show_message(message)):
            self.context.notify(kind, message)

    def leave_for(self, to_match: Callable[[], object], *, keeps_address: bool = False) -> None:
        """Closes every screen, and goes to another match."""
        for screen in self.screens:
            screen.is_done = True
        for kind in list(self.context.notices):
            if kind.startswith(("address", "bad-link", "news", "not-loaded")):
                self.context.dismiss(kind)
        self.close_root()
        if not keeps_address:
            self.slots.forget_address()
        to_match()

    def start_chosen_table(self) -> None:
        self.slots.start(self.lineup, self._next_seed)
        self._next_seed = None
        self.context.remember_lineup(self.lineup)
        self.context.choose("big-button", "match")

    def public_seed(self, shown: Save | None) -> int | None:
        """Only a seed that the address gave may be passed on: any other would show the deals."""
        is_seeded = shown and shown.match.seed == self.address.seed
        return self.address.seed if is_seeded else self._next_seed
