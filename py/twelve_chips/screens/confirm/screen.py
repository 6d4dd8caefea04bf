from collections.abc import Callable

from twelve_chips.formats.save import Save
from twelve_chips.i18n import Phrase, Words
from twelve_chips.screens.confirm.actions import Agree, Confirm
from twelve_chips.screens.confirm.tree import confirmation, question
from twelve_chips.screens.screen import Dialog
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, ScreenKind
from twelve_chips.ui.nodes import Node


class Confirmation(Dialog):
    kind = ScreenKind.CONFIRM

    def __init__(self, visit: Visit, slot: str, unfinished: Save) -> None:
        self._visit = visit
        self._slot = slot
        self._match = unfinished.match

    def act(self, action: AnyAction) -> bool:
        if not isinstance(action, Confirm):
            return False
        self._visit.start_chosen_table()
        # This dialog has said where the match goes.
        self._visit.context.dismiss("set-aside")
        if action.value == "delete":
            self._visit.matches.drop(self._slot)
        return True

    def draw(self, words: Words) -> Node:
        seats, expires = self._match.heading.seats, self._visit.context.platform.storage_expires
        return confirmation(seats, self._match.round_number, words, expires=expires)


class Question(Dialog):
    """Yes or no; Enter and Esc both say no."""

    kind = ScreenKind.CONFIRM

    def __init__(self, title: Phrase, text: Phrase, yes: Phrase, then: Callable[[], None]) -> None:
        self._title, self._text, self._yes = title, text, yes
        self._then = then

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Agree):
            self.is_done = True
            self._then()
        return isinstance(action, Agree)

    def draw(self, words: Words) -> Node:
        return question(words.of(self._title), words.of(self._text), words.of(self._yes), words)
