from twelve_chips.features.home import render
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.confirm.screen import start_anew
from twelve_chips.screens.feature import menu_items
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Continue
from twelve_chips.ui.drawing import RenderedPage


class Home(Page):
    kind = "home"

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
        platform = self._navigator.context.platform
        is_new = self._navigator.context.setting("tutorial") == "offer"
        content = render.home(
            self._navigator.lineup,
            self._offer,
            menu_items(self._navigator.router.features, "home", "relays" * bool(platform.relays)),
            words,
            offers_tutorial=is_new,
            is_offline_ready=platform.offline_ready and not self._is_ahead,
        )
        return RenderedPage(PagePhase.SETUP, words("title"), content)
