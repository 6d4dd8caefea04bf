from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.requests import MatchEnded
from twelve_chips.screens.screen import ResultPanel
from twelve_chips.screens.table.page import TablePage
from twelve_chips.screens.table.render import match_title
from twelve_chips.ui.actions import AnyAction, Continue, Open
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.parts import button, go_on, way


class MatchPage(TablePage):
    """The saved match."""

    _panels: list[ResultPanel] | None = None

    def act(self, action: AnyAction) -> bool:
        navigator, is_over = self._navigator, self.controller.phase == PagePhase.MATCH_OVER
        if action == Continue() and is_over:
            self._rematch()
        elif action == Open("home") and self.controller.source.winners:
            navigator.leave_for(navigator.slots.close)
        else:
            return super().act(action) or any(each.act(action) for each in self._panels or ())
        return True

    def _rematch(self) -> None:
        navigator, setup, address = self._navigator, self.controller.setup, self._navigator.address
        is_one_off = self.controller.source.save.is_practice or setup.daily
        navigator.leave_for(
            lambda: navigator.slots.start(Lineup.of(setup)),
            keeps_address=not (is_one_off or address.day or address.beat),
        )

    def resume(self) -> None:
        super().resume()
        if self._panels is None and self.controller.source.winners:
            self._panels = []
            self._navigator.publish(MatchEnded(self.controller.source.save, self._panels))

    def draw(self, words: Words) -> RenderedPage:
        setup = self.controller.setup
        title = match_title(setup, self.controller.source.round_number, words)
        review = way("review", words)
        if self.controller.phase != PagePhase.MATCH_OVER:
            ways = go_on(words("next-round")), review
            return self.draw_table(title, words, "", ways)
        panels = self._panels or []
        notes = [each.note(words) for each in panels] + [words("assisted")] * setup.assisted
        ending = (
            [each.draw(words) for each in panels],
            go_on(words("rematch")),
            review,
            way("share", words),
            button(words("new-table"), Open("home"), picture="lineup"),
        )
        return self.draw_table(title, words, " · ".join(filter(None, notes)), ending)
