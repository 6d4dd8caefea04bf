from typing import TYPE_CHECKING

from twelve_chips.i18n import Words
from twelve_chips.play.scene import PagePhase
from twelve_chips.screens.invite import tree
from twelve_chips.screens.screen import Page
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Close, RetryData, ScreenKind
from twelve_chips.ui.drawing import Drawing

if TYPE_CHECKING:
    from twelve_chips.network import Network


class Invite(Page):
    kind = ScreenKind.LOBBY

    def __init__(self, visit: Visit, invitation: str = "") -> None:
        """With no invitation, it leads to a new table."""
        self._visit = visit
        self._invitation = invitation
        self._has_failed = False
        self._load()

    def _load(self) -> None:
        self._has_failed = False
        if self._visit.context.platform.relays:
            self._visit.context.platform.load_network(self._loaded)

    def _loaded(self, network: "Network | None") -> None:
        visit = self._visit
        visit.context.changed()
        self._has_failed = network is None
        if network and not self.is_done:
            from twelve_chips.screens.lobby.screen import page_for

            visit.replace(self, page_for(visit, network, self._invitation))

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, RetryData):
            self._load()
        elif isinstance(action, Close):
            self._visit.back_from(self)
        return isinstance(action, RetryData | Close)

    def draw(self, words: Words) -> Drawing:
        if not self._visit.context.platform.relays:
            content = tree.message(words("lobby.absent"), words, can_retry=False)
        elif self._has_failed:
            content = tree.message(words("lobby.failed"), words, can_retry=True)
        else:
            return Drawing(PagePhase.WAIT, words("lobby.title"), tree.loading(words), Close())
        return Drawing(PagePhase.SETUP, words("lobby.title"), content, Close())
