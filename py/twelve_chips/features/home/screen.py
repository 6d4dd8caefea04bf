from twelve_chips.features.home import render
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Continue, ScreenKind
from twelve_chips.ui.drawing import RenderedPage


def start_anew(navigator: Navigator) -> None:
    """Asks first, if a match is unfinished."""
    latest = navigator.slots.latest()
    if latest and not latest[1].match.setup.daily:
        from twelve_chips.screens.confirm.screen import Confirmation

        navigator.show(Confirmation(navigator, *latest))
    else:
        navigator.start_chosen_table()


class Home(Page):
    kind = ScreenKind.HOME

    def __init__(self, navigator: Navigator, *, is_ahead: bool = False) -> None:
        """`is_ahead`: as the next visit will begin, before it knows of the offline copy."""
        self._is_ahead = is_ahead
        self._navigator = navigator
        self._offer: render.UnfinishedMatch | None = None

    def resume(self) -> None:
        latest = self._navigator.slots.latest()
        self._offer = (
            render.UnfinishedMatch(latest[0], latest[1].match.round_number) if latest else None
        )

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue):
            start_anew(self._navigator)
        return isinstance(action, Continue)

    def draw(self, words: Words) -> RenderedPage:
        is_new = self._navigator.context.setting("tutorial") == "offer"
        content = render.home(
            self._navigator.lineup,
            self._offer,
            words,
            offers_tutorial=is_new,
            is_offline_ready=self._navigator.context.platform.offline_ready and not self._is_ahead,
            can_invite=bool(self._navigator.context.platform.relays),
        )
        return RenderedPage(PagePhase.SETUP, words("title"), content)
