from contextlib import suppress

from twelve_chips.features.setup.render import lineup_page
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.lineup import lineup_fields, read_lineup
from twelve_chips.records.validation import InputError, compact_json, versioned_json
from twelve_chips.screens.confirm.screen import start_anew
from twelve_chips.screens.lineup.screen import LineupForm
from twelve_chips.screens.navigator import Navigator
from twelve_chips.ui.actions import AnyAction, Close, Continue
from twelve_chips.ui.drawing import RenderedPage

_VERSION = 1


def restore_lineup(navigator: Navigator, bookmark: str) -> None:
    """The edits win over a table that the address names."""
    with suppress(InputError):
        navigator.lineup = read_lineup(versioned_json(bookmark, _VERSION))


class SetupPage(LineupForm):
    kind = "lineup"
    holds_input = False

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._kept = navigator.lineup

    @property
    def bookmark(self) -> str:
        return compact_json({"version": _VERSION, **lineup_fields(self._kept)})

    def resume(self) -> None:
        if self._navigator.lineup != self._kept:
            self._kept = self._navigator.lineup
            self._navigator.context.remember_lineup(self._kept)

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue):
            start_anew(self._navigator)
            return True
        return super().act(action)

    def draw(self, words: Words) -> RenderedPage:
        content = lineup_page(self._navigator.lineup, words)
        return RenderedPage(PagePhase.SETUP, words("lineup"), content, leave=Close())
