from collections.abc import Callable

from twelve_chips.i18n import Phrase, Words
from twelve_chips.screens.confirm.actions import Agree, Confirm
from twelve_chips.screens.confirm.render import confirmation, question
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node


class Confirmation(Dialog):
    kind = "confirm"

    def __init__(
        self, navigator: Navigator, slot: str, unfinished: Save, start: Callable[[], object]
    ) -> None:
        self._start = start
        self._navigator = navigator
        self._slot = slot
        self._match = unfinished.match

    def act(self, action: AnyAction) -> bool:
        if not isinstance(action, Confirm):
            return False
        # Closed with a yes, it must leave the address that asked for the new match.
        self.is_landing = False
        self._start()
        # This dialog has said where the match goes.
        self._navigator.context.dismiss("begun-set-aside")
        if action.value == "delete":
            self._navigator.slots.drop(self._slot)
        return True

    def draw(self, words: Words) -> Node:
        seats, platform = self._match.setup.seats, self._navigator.context.platform
        caution = "confirm.in-post" if platform.embedded else "confirm.expires"
        return confirmation(
            seats, self._match.round_number, words, caution=caution * platform.storage_expires
        )


class YesNoDialog(Dialog):
    """Yes or no; Enter and Esc both say no."""

    kind = "confirm"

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


def ask_first(
    navigator: Navigator, begin: Callable[[], object], *, keeps_address: bool = False
) -> None:
    """Leaves for the match that `begin` begins, after a question if another is unfinished."""

    def start() -> None:
        navigator.leave_for(begin, keeps_address=keeps_address)

    latest = navigator.slots.latest()
    if latest and not latest[1].match.setup.daily:
        navigator.show(Confirmation(navigator, *latest, start))
    else:
        start()


def start_anew(navigator: Navigator) -> None:
    ask_first(navigator, navigator.start_chosen_table)
