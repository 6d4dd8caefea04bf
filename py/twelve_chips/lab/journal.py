"""Keeping a long run's samples on disk, so that a stopped run can go on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from joblib import Memory

T = TypeVar("T")


def journaled(folder: Path | None, measure: Callable[[int], T], key: str) -> Callable[[int], T]:
    """`measure`, cached in the folder by `key` and index. With no folder, nothing is kept."""
    # Joblib writes a .gitignore into its folder, so it gets one of its own.
    memory = Memory(folder / "samples" if folder else None, verbose=0)
    return partial(memory.cache(_sample, ignore=["measure"]), measure, key)


def _sample(measure: Callable[[int], T], key: str, index: int) -> T:
    return measure(index)
