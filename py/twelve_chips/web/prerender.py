"""Has the loader keep a picture of what the next visit will open on."""

from pyscript import window

from twelve_chips.app.prerender import next_visit
from twelve_chips.screens.navigator import Navigator
from twelve_chips.web.bridge import Bridge

# Long enough for the chips of a quick trick to make one picture, and not several.
_SETTLING_MS = 300


class PrerenderKeeper:
    def __init__(self, bridge: Bridge, navigator: Navigator) -> None:
        self._bridge, self._navigator = bridge, navigator
        self._state: object = None

    def drawn(self) -> None:
        navigator, controller = self._navigator, self._navigator.slots.controller
        revision = controller.source.save.revision if controller else 0
        state = navigator.slots.slot, revision, navigator.context.settings, len(navigator.screens)
        if state != self._state:
            self._state = state
            self._bridge.later(_SETTLING_MS, lambda: self.keep() if state is self._state else None)

    def keep(self) -> None:
        if not self._navigator.context.platform.embedded and (shown := next_visit(self._navigator)):
            window.twelveChipsHost.keepPrerender(*shown)
