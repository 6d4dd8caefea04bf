"""Has the loader keep a picture of what the next visit will open on."""

from pyscript import window

from twelve_chips.screens.visit import Visit
from twelve_chips.web.bridge import Bridge

# Long enough for the chips of a quick trick to make one picture, and not several.
_SETTLING_MS = 300


class StillKeeper:
    def __init__(self, bridge: Bridge, visit: Visit) -> None:
        self._bridge, self._visit = bridge, visit
        self._draws = self._kept_at = 0

    def drawn(self) -> None:
        if not self._visit.context.platform.embedded:
            self._draws = draws = self._draws + 1
            self._bridge.later(_SETTLING_MS, lambda: self.keep() if draws == self._draws else None)

    def keep(self) -> None:
        if self._kept_at != self._draws:
            from twelve_chips.app.still import next_visit

            self._kept_at = self._draws
            if still := next_visit(self._visit):
                window.twelveChipsHost.keepStill(*still)
