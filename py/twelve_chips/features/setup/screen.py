from twelve_chips.features.setup.render import lineup_page
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.confirm.screen import start_anew
from twelve_chips.screens.lineup.screen import LineupForm
from twelve_chips.ui.actions import AnyAction, Continue
from twelve_chips.ui.drawing import RenderedPage


class SetupPage(LineupForm):
    kind = "lineup"

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue):
            start_anew(self._navigator)
            return True
        return super().act(action)

    def draw(self, words: Words) -> RenderedPage:
        content = lineup_page(self._navigator.lineup, words)
        return RenderedPage(PagePhase.SETUP, words("lineup"), content)
