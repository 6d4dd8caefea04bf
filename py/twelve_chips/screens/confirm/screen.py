from twelve_chips.formats.save import Save
from twelve_chips.i18n import Words
from twelve_chips.screens.confirm.actions import Confirm
from twelve_chips.screens.confirm.tree import confirmation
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
        if action.value == "delete":
            self._visit.matches.drop(self._slot)
        return True

    def draw(self, words: Words) -> Node:
        return confirmation(self._match.heading.seats, self._match.round_number, words)
