"""Has the loader keep a picture of what the next visit will open on."""

from pyscript import window

from twelve_chips.app.still import next_visit
from twelve_chips.screens.visit import Visit
from twelve_chips.web.bridge import Bridge

# Long enough for the chips of a quick trick to make one picture, and not several.
_SETTLING_MS = 300


class StillKeeper:
    def __init__(self, bridge: Bridge, visit: Visit) -> None:
        self._bridge, self._visit = bridge, visit
        self._state: object = None

    def drawn(self) -> None:
        visit, sitting = self._visit, self._visit.matches.sitting
        revision = sitting.dealer.save.revision if sitting else 0
        state = visit.matches.slot, revision, visit.context.settings, len(visit.screens)
        if state != self._state:
            self._state = state
            self._bridge.later(_SETTLING_MS, lambda: self.keep() if state is self._state else None)

    def keep(self) -> None:
        if not self._visit.context.platform.embedded and (still := next_visit(self._visit)):
            window.twelveChipsHost.keepStill(*still)
