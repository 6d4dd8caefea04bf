"""The protocol's network outside a browser, on asyncio."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from twelve_chips.features.friends.tools.native_crypto import NativeCrypto
from twelve_chips.network import Crypto, Listener, Socket


class NativeSocket:
    def __init__(self, url: str, listener: Listener) -> None:
        self._listener: Listener | None = listener
        self._outgoing: asyncio.Queue[str] = asyncio.Queue()
        self._task = asyncio.create_task(self._run(url, listener))

    def send(self, text: str) -> None:
        self._outgoing.put_nowait(text)

    def close(self) -> None:
        self._listener = None
        self._task.cancel()

    async def _run(self, url: str, listener: Listener) -> None:
        async def write() -> None:
            with suppress(WebSocketException):
                while True:
                    await socket.send(await self._outgoing.get())

        with suppress(OSError, ValueError, WebSocketException):
            async with connect(url, close_timeout=1) as socket:
                writing = asyncio.create_task(write())
                try:
                    listener.opened()
                    async for message in socket:
                        if self._listener:
                            listener.heard(message if isinstance(message, str) else "")
                finally:
                    writing.cancel()
        if self._listener:
            listener.closed()


class NativeTransport:
    def __init__(self) -> None:
        self.crypto: Crypto = NativeCrypto()

    def random(self, length: int) -> bytes:
        return os.urandom(length)

    def time(self) -> int:
        return int(time.time())

    def ticks(self) -> float:
        return time.monotonic()

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_later(milliseconds / 1000, callback)

    def connect(self, url: str, listener: Listener) -> Socket:
        return NativeSocket(url, listener)
