"""Which relays a table will use, behind the lobby's sentence on privacy."""

from twelve_chips.features.friends.lobby import render
from twelve_chips.features.friends.lobby.actions import SetRelays
from twelve_chips.features.friends.lobby.profile import load_profile
from twelve_chips.features.friends.protocol.invitation import read_relays
from twelve_chips.i18n import Phrase, Words
from twelve_chips.records.validation import InputError
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node


class RelayChoice:
    def __init__(self, navigator: Navigator, given: tuple[str, ...] = ()) -> None:
        """A guest's are `given` by the invitation."""
        self.given = given
        self.typed = navigator.address.relays or load_profile(navigator.context.store).relays
        self._usual = navigator.context.platform.relays

    @property
    def chosen(self) -> tuple[str, ...]:
        """Raises an InputError for what has been typed."""
        return self.given or read_relays(self.typed) or self._usual

    @property
    def problem(self) -> Phrase | None:
        try:
            read_relays("" if self.given else self.typed)
        except InputError as error:
            return error.phrase
        return None


class RelaysDialog(Dialog):
    kind = "confirm"

    def __init__(self, choice: RelayChoice) -> None:
        self._choice = choice
        self._typed_at_first = None if choice.given else choice.typed

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, SetRelays):
            self._choice.typed = action.value
        return isinstance(action, SetRelays)

    def draw(self, words: Words) -> Node:
        problem = self._choice.problem
        relays = () if problem else self._choice.chosen
        return render.relays_dialog(relays, self._typed_at_first, problem, words)
