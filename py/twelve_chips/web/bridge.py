"""Calls from JavaScript into Python. A fixed few proxies serve them all, so none can leak."""

from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy


class Bridge:
    def __init__(self, guard: Callable[[Callable[[], None]], None]) -> None:
        """Every callback runs through `guard`."""
        self.is_in_frame = False
        self._guard = guard
        self._waiting: dict[int, Callable[[Any, bool], None]] = {}
        self._serial = 0
        self._wake = create_proxy(self._woken)
        self._frame = create_proxy(self._framed)
        self._for_frame: list[Callable[[], None]] = []
        # A chain of timers is held to one in 4 ms, and to one a second in a hidden tab.
        channel = window.MessageChannel.new()
        channel.port1.onmessage = create_proxy(lambda event: self._woken(event.data, True))
        self._channel, self._post = channel, channel.port2.postMessage

    def _woken(self, serial: int, worked: bool, value: Any = None) -> None:
        callback = self._waiting.pop(serial)
        self._guard(lambda: callback(value, worked))

    def _enrol(self, callback: Callable[[Any, bool], None]) -> int:
        self._serial += 1
        self._waiting[self._serial] = callback
        return self._serial

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        serial = self._enrol(lambda _value, _worked: callback())
        if milliseconds:
            window.setTimeout(self._wake, milliseconds, serial, True)
        else:
            self._post(serial)

    def before_frame(self, callback: Callable[[], None]) -> None:
        """Just before the page is next painted; in a hidden tab, not until it is shown."""
        if not self._for_frame:
            window.requestAnimationFrame(self._frame)
        self._for_frame.append(callback)

    def _framed(self, _time: float) -> None:
        callbacks, self._for_frame = self._for_frame, []
        self.is_in_frame = True
        for callback in callbacks:
            self._guard(callback)
        self.is_in_frame = False

    def when_settled(self, promise: Any, callback: Callable[[Any, bool], None]) -> None:
        """Calls back with the promise's value or error, and whether it was fulfilled."""
        serial = self._enrol(callback)

        def settled(future: Any) -> None:
            error = future.exception()
            self._woken(serial, error is None, future.result() if error is None else error)

        promise.add_done_callback(settled)

    def proxy(self, handler: Callable[[Any], None]) -> Any:
        """It lasts for the life of the page, so one must serve many short-lived targets."""
        return create_proxy(lambda event: self._guard(lambda: handler(event)))

    def listen(self, target: Any, kind: str, handler: Callable[[Any], None]) -> None:
        """For the life of the page."""
        target.addEventListener(kind, self.proxy(handler))
