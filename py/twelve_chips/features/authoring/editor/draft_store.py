"""The draft in hand: every change is kept at once, and can be undone."""

from collections.abc import Callable

from twelve_chips.engine.rules import Rules
from twelve_chips.features.authoring.editor.draft import Draft, blank, read_draft, write_draft
from twelve_chips.i18n import Phrase
from twelve_chips.records.validation import InputError
from twelve_chips.storage.store import Store

_KEY = "draft"
_MOST_UNDONE = 200


class DraftStore:
    def __init__(self, store: Store) -> None:
        self.draft = store.load(_KEY, read_draft) or blank(Rules())
        self.refusal: Phrase | None = None
        self.edition = 0
        """Grows when the text boxes no longer show what was typed into them."""
        self._store = store
        self._earlier: list[Draft] = []
        self._typing_in: object = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, draft: Draft, typing_in: object = None) -> None:
        """A run of typing in one box is undone as one change."""
        self.refusal = None
        if draft != self.draft:
            if typing_in is None or typing_in != self._typing_in:
                self._earlier = [*self._earlier[-_MOST_UNDONE:], self.draft]
            self._typing_in = typing_in
            self._keep(draft)

    def type(self, box: object, typed: Callable[[], Draft]) -> None:
        """Text past a limit stays in its box, and out of the draft."""
        try:
            self.change(typed(), box)
        except InputError as error:
            self.refusal = error.phrase

    def undo(self) -> None:
        if self._earlier:
            self.refusal = self._typing_in = None
            self._keep(self._earlier.pop())
            self.edition += 1

    def _keep(self, draft: Draft) -> None:
        self.draft = draft
        self._store.write(_KEY, write_draft(draft))
