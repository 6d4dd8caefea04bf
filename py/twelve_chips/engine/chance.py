"""Seeded chance that is the same on every Python, which `random` does not promise."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """SHA-256 of a key and a counter. Saved seeds rely on it: its numbers must never change."""

    def __init__(self, *key: int | str) -> None:
        self._key = "/".join(map(str, key)).encode()
        self._drawn = 0

    def below(self, bound: int) -> int:
        self._drawn += 1
        digest = sha256(b"%b#%d" % (self._key, self._drawn)).digest()
        return int.from_bytes(digest, "big") % bound

    def fraction(self) -> float:
        """Uniform in [0, 1)."""
        return self.below(1 << 53) / (1 << 53)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in range(len(pool))]
