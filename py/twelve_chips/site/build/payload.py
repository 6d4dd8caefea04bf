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
    content: bytes

    @cached_property
    def packed(self) -> bytes:
        """As it is served, since a host may compress nothing."""
        return packing.compress(self.content)

    @cached_property
    def url(self) -> str:
        """Named by its content, so that no cache can mix releases or fetch it twice."""
        return f"files/{digest([self.content])[:10]}/{self.name}"

    @cached_property
    def entry(self) -> dict[str, object]:
        return entry(self.url, self.content) | {"size": len(self.packed)}


def entry(url: str, content: bytes) -> dict[str, object]:
    """What assets/loader/integrity.js checks a file against."""
    return {"url": url, "length": len(content), "sha256": sha256(content)}
