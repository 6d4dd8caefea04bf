"""Zip and gzip whose bytes depend on the content alone: an unchanged file keeps its name."""

import gzip
import io
import zipfile
from collections.abc import Mapping

from twelve_chips.site.tools.cache import remembered


def pack(files: Mapping[str, bytes]) -> bytes:
    """Stored, not deflated: one gzip over the whole is smaller, and Python reads it faster."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # The default differs on Windows.
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def unpack(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def compress(content: bytes) -> bytes:
    def squeeze() -> bytes:
        buffer = io.BytesIO()
        with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as stream:
            stream.write(content)
        return buffer.getvalue()

    return remembered("gzip", [content], squeeze) if len(content) > 200_000 else squeeze()
