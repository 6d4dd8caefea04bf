"""The draft in hand: every change is kept at once, and can be undone."""

from twelve_chips.engine.rules import Rules
from twelve_chips.features.authoring.drafts.draft import Draft, blank
from twelve_chips.features.authoring.drafts.shelf import Shelf
from twelve_chips.i18n import phrase
from twelve_chips.services.context import Context

_MOST_UNDONE = 200


class OpenDraft:
    def __init__(self, context: Context, key: str) -> None:
        self.key, self.draft = key, blank(Rules())
        self.edition = 0
        """Grows when the text boxes no longer show what was typed into them."""
        self._context, self._shelf = context, Shelf(context)
        self._seen: str | None = None
        """The stored text, as this tab last read or wrote it."""
        self._is_saved = True
        self._earlier: list[Draft] = []
        self._typing_in: object = None
        self.catch_up()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def _is_overtaken(self) -> bool:
        return self._context.store.read(self.key) not in (None, self._seen)

    def catch_up(self) -> None:
        """Takes what another tab has written. Undo then starts afresh, or it would erase that."""
        if not self._is_overtaken:
            self._is_saved = self._context.store.is_saved(self.key)
        elif not self._is_saved:
            self._keep(self.draft)
        elif stored := self._shelf.load(self.key):
            self.draft, self._seen = stored.draft, self._context.store.read(self.key)
            self._earlier, self._typing_in = [], None
            self.edition += 1

    def change(self, draft: Draft, typing_in: object = None) -> None:
        """A run of typing in one box is undone as one change."""
        if draft != self.draft:
            if typing_in is None or typing_in != self._typing_in:
                self._earlier = [*self._earlier[-_MOST_UNDONE:], self.draft]
            self._typing_in = typing_in
            self._keep(draft)

    def undo(self) -> None:
        if self._earlier:
            self._typing_in = None
            self._keep(self._earlier.pop())
            self.edition += 1

    def _keep(self, draft: Draft) -> None:
        """Never over words that this tab has not shown: both versions then go on the shelf."""
        if self._is_overtaken:
            self.key = self._shelf.new_key()
            self._context.notify("news", phrase("drafts.forked"))
        self.draft, self._is_saved = draft, self._shelf.keep(self.key, draft)
        self._seen = self._context.store.read(self.key)
