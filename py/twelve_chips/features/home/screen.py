from twelve_chips.features.home import render
from twelve_chips.i18n import Words
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.confirm.screen import start_anew
from twelve_chips.screens.feature import menu_items
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.actions import AnyAction, Continue
from twelve_chips.ui.drawing import RenderedPage


class Home(Page):
    kind = "home"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._unfinished: tuple[str, Save] | None = None

    def resume(self) -> None:
        """The big button goes back to an unfinished match, unless the address names a table."""
        navigator = self._navigator
        names_table = bool(navigator.address.lineup) and navigator.slots.keeps_address
        # An embed keeps its address, so a reader who left its match must be let back in.
        if navigator.context.platform.embedded and navigator.address.starts:
            names_table = False
        self._unfinished = None if names_table else navigator.slots.latest()

    def act(self, action: AnyAction) -> bool:
        navigator, unfinished = self._navigator, self._unfinished
        if not isinstance(action, Continue):
            return False
        if unfinished:
            navigator.leave_for(lambda: navigator.slots.resume(unfinished[0]))
        else:
            start_anew(navigator)
        return True

    def draw(self, words: Words) -> RenderedPage:
        navigator, context = self._navigator, self._navigator.context
        lineup, round_number = navigator.lineup, None
        if self._unfinished:
            match = self._unfinished[1].match
            lineup, round_number = Lineup(match.setup.seats), match.round_number
        items = menu_items(
            navigator.router.features, "home", "relays" * bool(context.platform.relays)
        )
        return render.home(
            lineup, round_number, items, words, leads_to_journey=self._leads_to_journey
        )

    @property
    def _leads_to_journey(self) -> bool:
        """Unless a match waits, was played last, or is what the address or a post is about."""
        address, context = self._navigator.address, self._navigator.context
        is_about_match = address.lineup or address.seed is not None or context.platform.embedded
        return context.setting("big-button") == "journey" and not (
            is_about_match or self._unfinished
        )
