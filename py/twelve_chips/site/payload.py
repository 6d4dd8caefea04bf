"""A file that the loader fetches and checks."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cached_property

from twelve_chips.site import packing
from twelve_chips.site.cache import digest


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


@dataclass(frozen=True)
class Payload:
    name: str  # One that ends in .gz is served packed: hosts compress only the types they know.
    content: bytes

    @cached_property
    def packed(self) -> bytes:
        return packing.compress(self.content)

    @property
    def served(self) -> bytes:
        return self.packed if self.name.endswith(".gz") else self.content

    @cached_property
    def url(self) -> str:
        """Named by its content, so that no cache can mix releases or fetch it twice."""
        return f"files/{digest([self.content])[:10]}/{self.name}"

    @cached_property
    def entry(self) -> dict[str, object]:
        return entry(self.url, self.content) | {
            "size": len(self.served),
            "weight": len(self.packed),  # Its share of the progress bar.
        }


def entry(url: str, content: bytes) -> dict[str, object]:
    """What assets/loader/integrity.js checks a file against."""
    return {"url": url, "length": len(content), "sha256": sha256(content)}
