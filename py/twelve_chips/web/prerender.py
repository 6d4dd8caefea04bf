"""Has the loader keep a picture of what the next visit will open on."""

from pyscript import window

from twelve_chips.app.prerender import Prerendered, next_visit
from twelve_chips.screens.navigator import Navigator
from twelve_chips.web.bridge import Bridge
from twelve_chips.work import Work, finish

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
        if state != self._state and not navigator.context.platform.embedded:
            self._state = state
            self._bridge.later(_SETTLING_MS, lambda: self._step(next_visit(navigator), state))

    def _step(self, work: Work[Prerendered | None], state: object) -> None:
        if state is self._state:
            try:
                next(work)
                self._bridge.later(0, lambda: self._step(work, state))
            except StopIteration as finished:
                _keep(finished.value)

    def keep(self) -> None:
        """At once, for the page's last moment."""
        if not self._navigator.context.platform.embedded:
            _keep(finish(next_visit(self._navigator)))


def _keep(shown: Prerendered | None) -> None:
    if shown:
        window.twelveChipsHost.keepPrerender(*shown)
