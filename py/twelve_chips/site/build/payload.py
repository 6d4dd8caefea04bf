"""A file that the loader fetches and checks."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cached_property

from twelve_chips.site.build import packing
from twelve_chips.site.tools.cache import digest


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


@dataclass(frozen=True)
class Payload:
    name: str
    """Ends in .gz."""
    content: bytes

    @cached_property
    def packed(self) -> bytes:
        """In gzip, since a host may compress nothing."""
        return packing.compress(self.name, self.content, "gzip")

    @cached_property
    def files(self) -> dict[str, bytes]:
        """What the site serves, by address: the gzip, and Brotli for browsers that unpack it."""
        brotli = packing.compress(self.name, self.content, "brotli")
        # The loader tells a packed file from an unpacked one by its first byte.
        is_usable = brotli[:1] != self.content[:1]
        return {self.url: self.packed} | ({self._brotli_url: brotli} if is_usable else {})

    @property
    def _brotli_url(self) -> str:
        return f"{self.url.removesuffix('.gz')}.br"

    @cached_property
    def url(self) -> str:
        """Named by its content, so that no cache can mix releases or fetch it twice."""
        return f"files/{digest([self.content])[:10]}/{self.name}"

    @cached_property
    def entry(self) -> dict[str, object]:
        found = entry(self.url, self.content) | {"size": len(self.packed)}
        if brotli := self.files.get(self._brotli_url):
            found["brotli"] = {"size": len(brotli), "firstByte": brotli[0]}
        return found


def entry(url: str, content: bytes) -> dict[str, object]:
    """What assets/loader/integrity.js checks a file against."""
    return {"url": url, "length": len(content), "sha256": sha256(content)}
