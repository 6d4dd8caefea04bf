from typing import TYPE_CHECKING

from twelve_chips.features.friends.invite import render
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close, RetryData, ScreenKind
from twelve_chips.ui.drawing import RenderedPage

if TYPE_CHECKING:
    from twelve_chips.network import Network


class Invite(Page):
    kind = ScreenKind.LOBBY

    def __init__(self, navigator: Navigator, invitation: str = "") -> None:
        """With no invitation, it leads to a new table."""
        self._navigator = navigator
        self._invitation = invitation
        self._has_failed = False
        self._load()

    def _load(self) -> None:
        self._has_failed = False
        if self._navigator.context.platform.relays:
            self._navigator.context.platform.load_network(self._loaded)

    def _loaded(self, network: "Network | None") -> None:
        navigator = self._navigator
        navigator.context.changed()
        self._has_failed = network is None
        if network and not self.is_done:
            from twelve_chips.features.friends.lobby.screen import page_for

            navigator.replace(self, page_for(navigator, network, self._invitation))

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, RetryData):
            self._load()
        elif isinstance(action, Close):
            self._navigator.back_from(self)
        return isinstance(action, RetryData | Close)

    def draw(self, words: Words) -> RenderedPage:
        if not self._navigator.context.platform.relays:
            content = render.message(words("lobby.absent"), words, can_retry=False)
        elif self._has_failed:
            content = render.message(words("lobby.failed"), words, can_retry=True)
        else:
            return RenderedPage(
                PagePhase.WAIT, words("lobby.title"), render.loading(words), Close()
            )
        return RenderedPage(PagePhase.SETUP, words("lobby.title"), content, Close())
