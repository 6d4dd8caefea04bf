"""What a player could know and should have done: hints, chip memory, review and lessons."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from twelve_chips.coach.analysis import Verdict, analyse

__all__ = ["Verdict", "analyse"]


def __getattr__(name: str) -> object:
    # Imported on first use, to keep the search off the page's start.
    if name in __all__:
        return getattr(import_module(f"{__name__}.analysis"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
