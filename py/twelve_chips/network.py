"""What playing with friends needs from the world. The browser provides it; so do the tests."""

from collections.abc import Callable
from typing import Protocol


class Crypto(Protocol):
    """BIP-340 signatures and multiplication on secp256k1, and ChaCha20-Poly1305."""

    def public_key(self, secret: bytes) -> bytes: ...
    def sign(self, secret: bytes, digest: bytes) -> bytes: ...
    def verify(self, public: bytes, digest: bytes, signature: bytes) -> bool: ...
    def is_point(self, x: bytes) -> bool: ...
    def multiply(self, scalar: bytes, x: bytes) -> bytes: ...
    def encrypt(self, key: bytes, nonce: bytes, plain: bytes, context: bytes) -> bytes: ...
    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes, context: bytes) -> bytes | None:
        """None unless this very key and context sealed it."""


class Socket(Protocol):
    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """The listener hears nothing more."""


class Listener(Protocol):
    def opened(self) -> None: ...
    def heard(self, text: str) -> None: ...
    def closed(self) -> None:
        """Also when it could never be opened."""


class Transport(Protocol):
    """All that the protocol needs, which a command line can give too."""

    crypto: Crypto

    def random(self, length: int) -> bytes: ...
    def time(self) -> int:
        """Seconds since 1970 by the device's clock, which may be wrong."""

    def ticks(self) -> float:
        """Seconds that never go back."""

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None: ...
    def connect(self, url: str, listener: Listener) -> Socket: ...


class Network(Transport, Protocol):
    """With what only a page has."""

    def watch(self, changed: Callable[[bool], None]) -> None:
        """Calls back with False when the page is hidden; with True when it or the network is back.

        It replaces the earlier watcher.
        """

    def guard_closing(self, is_on: bool) -> None:
        """While it is on, the browser asks before it closes the page."""

    def ask_to_notify(self, done: Callable[[bool], None]) -> None: ...
    def notify(self, text: str) -> None:
        """Through the system's notifications."""
