"""Imports, a slice at a time, what a player is about to need, so that no press stalls on it."""

import gc
import sys
from importlib import import_module
from time import perf_counter

from twelve_chips.match.scene import PagePhase
from twelve_chips.services.tasks import SLICE_SECONDS
from twelve_chips.web.bridge import Bridge

_AT_THE_TABLE = ("screens.table.results", "features.hint.hint", "screens.coaching.line.screen")
_AT_A_RESULT = ("features.review.screen", "features.challenges.result", "web.database")
_AHEAD = {PagePhase.PLAY: _AT_THE_TABLE, PagePhase.ROUND_OVER: _AT_A_RESULT}
_PAUSE_MS = 30


class _SliceOverError(Exception):
    pass


class _Gate:
    """A finder that finds nothing, but breaks an import off between two of our modules.

    Those that are whole stay, and one that was broken off has run only its own imports.
    """

    def __init__(self) -> None:
        self._closes_at = perf_counter() + SLICE_SECONDS / 2
        self._modules = set(sys.modules)

    def find_spec(self, name: str, *_: object) -> None:
        if name.startswith("twelve_chips.") and perf_counter() > self._closes_at:
            new = (sys.modules[each] for each in sys.modules.keys() - self._modules)
            if not all(getattr(module.__spec__, "_initializing", False) for module in new):
                raise _SliceOverError


class Warming:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._ahead = dict(_AHEAD)
        self._waiting: list[str] = []

    def shown(self, phase: PagePhase) -> None:
        if modules := self._ahead.pop(phase, ()):
            if not self._waiting:
                self._bridge.later(10 * _PAUSE_MS, self._import_a_slice)
            self._waiting += modules

    def _import_a_slice(self) -> None:
        sys.meta_path.insert(0, gate := _Gate())
        try:
            import_module(f"twelve_chips.{self._waiting[0]}")
            del self._waiting[0]
        except _SliceOverError:
            pass
        finally:
            sys.meta_path.remove(gate)
        # Modules live on, and would only lengthen every collection.
        gc.freeze()
        if self._waiting:
            self._bridge.later(_PAUSE_MS, self._import_a_slice)
