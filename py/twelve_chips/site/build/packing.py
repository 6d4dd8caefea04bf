"""Archives whose bytes depend on the content alone: an unchanged file keeps its name."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from twelve_chips.site.tools import javascript, npm, pins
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


def compress(name: str, content: bytes, method: Literal["gzip", "brotli"]) -> bytes:
    """Slow, so each file's results are cached under its name, where no other's push them out."""
    script = Path(__file__).with_name("compress.mjs").read_bytes()
    files = {"run.mjs": script, "input": content, "format": method.encode()}
    return remembered(
        f"{method}/{name}",
        [pins.LIBDEFLATE.sha512.encode(), *files.values()],
        lambda: javascript.run(f"{method} {name}", npm.files_of(pins.LIBDEFLATE) | files),
    )
