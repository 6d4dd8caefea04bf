"""The network of a table with friends, in a browser."""

import os
import time
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from twelve_chips.network import Crypto, Listener, Socket
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.crypto import BrowserCrypto
from twelve_chips.web.extras import FAULTS, optional

_HANDLERS = ("onopen", "onmessage", "onclose")
_OPEN = 1


class _Line:
    """Not PyScript's WebSocket, whose proxies would leak at each reconnection."""

    def __init__(self, listener: Listener, forget: Callable[[], object]) -> None:
        self.listener = listener
        self.socket: Any = None
        self._forget = forget

    def send(self, text: str) -> None:
        if self.socket is not None and self.socket.readyState == _OPEN:
            self.socket.send(text)

    def close(self) -> None:
        self._forget()
        if self.socket is not None:
            for name in _HANDLERS:
                setattr(self.socket, name, None)
            self.socket.close()


class BrowserNetwork:
    def __init__(self, bridge: Bridge) -> None:
        self.crypto: Crypto = BrowserCrypto()
        self._bridge = bridge
        self._lines: dict[int, _Line] = {}
        self._serial = 0
        self._handler = bridge.proxy(self._happened)
        self._guard = bridge.proxy(lambda event: event.preventDefault())
        self._watcher: Callable[[bool], None] = lambda _: None
        bridge.listen(document, "visibilitychange", lambda _: self._watcher(not document.hidden))
        bridge.listen(window, "online", lambda _: self._watcher(True))

    def random(self, length: int) -> bytes:
        return os.urandom(length)

    def time(self) -> int:
        return int(time.time())

    def ticks(self) -> float:
        return float(window.performance.now()) / 1000

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        self._bridge.later(milliseconds, callback)

    def watch(self, changed: Callable[[bool], None]) -> None:
        self._watcher = changed

    def guard_closing(self, is_on: bool) -> None:
        # Not a standing listener, which would keep the page out of Firefox's back-forward cache.
        (window.addEventListener if is_on else window.removeEventListener)(
            "beforeunload", self._guard
        )

    def ask_to_notify(self, done: Callable[[bool], None]) -> None:
        try:
            asking = window.Notification.requestPermission()
            self._bridge.when_settled(asking, lambda answer, _: done(answer == "granted"))
        except FAULTS:
            done(False)

    def notify(self, text: str) -> None:
        """Through the service worker if there is one, since phones allow no other way."""
        options = to_js({"tag": "turn", "icon": "icon-192.png"})

        def show(registration: Any, _worked: bool) -> None:
            with optional():
                shown = registration.showNotification(text, options)
                self._bridge.when_settled(shown, lambda *_: None)

        with optional():
            if window.navigator.serviceWorker.controller:
                self._bridge.when_settled(window.navigator.serviceWorker.ready, show)
            else:
                window.Notification.new(text, options)

    def connect(self, url: str, listener: Listener) -> Socket:
        self._serial = serial = self._serial + 1
        self._lines[serial] = line = _Line(listener, lambda: self._lines.pop(serial, None))
        try:
            line.socket = window.WebSocket.new(url)
        except JsException:
            # Such as ws:// from an https page.
            self.later(0, lambda: listener.closed() if serial in self._lines else None)
            return line
        line.socket.serial = serial
        for name in _HANDLERS:
            setattr(line.socket, name, self._handler)
        return line

    def _happened(self, event: Any) -> None:
        listener, kind = self._lines[event.target.serial].listener, event.type
        if kind == "open":
            listener.opened()
        elif kind == "close":
            listener.closed()
        else:
            text = event.data
            listener.heard(text if isinstance(text, str) else "")
