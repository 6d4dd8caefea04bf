"""Keeps the second half of a double press off whatever the first half put there.

No press is judged by its time. For a moment the place that was tapped is covered, or the focus
rests on the table, so a script that waits until its button can be pressed loses no press.
"""

from collections.abc import Callable
from typing import Any

from pyscript import document

from twelve_chips.web.bridge import Bridge
from twelve_chips.web.focus import Focus

_MOMENT_MS = 550
_REACH_PX = 28


class DoublePressGuard:
    def __init__(self, bridge: Bridge, focus: Focus) -> None:
        self._bridge = bridge
        self._focus = focus
        self._shield: Any = None
        self._presses = 0

    def guard(self, click: Any = None) -> None:
        """With no click, the press was a key's."""
        self._presses += 1
        self._lift()
        if click and click.detail:
            self._cover(click.clientX, click.clientY)
        else:
            self._focus.hold()
        # From when the page has been drawn, which a slow phone takes a while over.
        self._later(0, lambda: self._later(_MOMENT_MS, self._end))

    def _later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        press = self._presses
        self._bridge.later(milliseconds, lambda: callback() if press == self._presses else None)

    def _cover(self, x: float, y: float) -> None:
        if self._shield is None:
            self._shield = document.createElement("div")
            self._shield.id = "second-press"
            # Or the press would take the focus away.
            self._bridge.listen(self._shield, "mousedown", lambda event: event.preventDefault())
        self._shield.style.cssText = (
            f"position:fixed;z-index:99;left:{x - _REACH_PX}px;top:{y - _REACH_PX}px;"
            f"padding:{_REACH_PX}px;border-radius:50%;touch-action:manipulation;user-select:none"
        )
        document.body.append(self._shield)

    def _lift(self) -> None:
        if self._shield is not None:
            self._shield.remove()

    def _end(self) -> None:
        self._lift()
        self._focus.release()
