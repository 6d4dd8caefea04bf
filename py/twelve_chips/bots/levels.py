"""The one list of the bots' levels, from the weakest up."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import Work

Strategy = Callable[[View, Chance], Work[int]]
_PARTS_OF_SEARCH = ("network", "evaluator", "search", "proof")


class Level(NamedTuple):
    name: str
    code: int
    """Its number in links, which must never change; a person is 0."""
    module: str
    """Where its strategy is, as a function of the level's name."""
    needs_data: bool = False
    is_offered: bool = True
    """Whether set-up lists it."""

    def strategy(self) -> Work[Strategy]:
        # Imported on first use, to keep it off the page's start, and in slices.
        for part in _PARTS_OF_SEARCH if self.needs_data else ():
            if f"twelve_chips.bots.{part}" not in sys.modules:
                import_module(f"twelve_chips.bots.{part}")
                yield
        found: Strategy = getattr(import_module(f"twelve_chips.bots.{self.module}"), self.name)
        return found


REGISTRY = {
    level.name: level
    for level in (
        Level("random", 1, "simple", is_offered=False),
        Level("easy", 2, "simple"),
        Level("medium", 3, "simple"),
        Level("hard", 4, "trained", needs_data=True),
        Level("master", 5, "trained", needs_data=True),
    )
}
LEVELS = tuple(REGISTRY)
LEVELS_WITH_DATA = tuple(name for name in LEVELS if REGISTRY[name].needs_data)
