"""Results kept between builds. Writes are atomic, so builds may run side by side or be cut off."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from twelve_chips.site import paths

RESULTS_KEPT = 12


def digest(parts: Iterable[bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part).digest())
    return total.hexdigest()[:16]


def write_atomically(path: Path, content: bytes, mode: int | None = None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    partial.write_bytes(content)
    if mode is not None:
        partial.chmod(mode)
    partial.replace(path)


def remembered(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """What `make` gave the last time that `step` had these inputs, or else what it gives now."""
    folder = paths.CACHE / "steps" / step
    path = folder / digest(inputs)
    with suppress(FileNotFoundError):
        stored = path.read_bytes()
        checksum, result = stored[:32], stored[32:]
        if hashlib.sha256(result).digest() == checksum:
            path.touch()
            return result
    result = make()
    write_atomically(path, hashlib.sha256(result).digest() + result)
    with suppress(OSError):  # Another build may be tidying up too.
        for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-RESULTS_KEPT]:
            old.unlink()
    return result
