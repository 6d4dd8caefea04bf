"""The one list of the bots' levels, from the weakest up."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View
from twelve_chips.work import Work

Strategy = Callable[[View, Chance], Work[int]]


class Level(NamedTuple):
    name: str
    code: int
    """Its number in links, which must never change; a person is 0."""
    module: str
    """Where its strategy is, as a function of the level's name."""
    temper: str
    """Which four of the animals in match/cast.py play it."""
    needs_data: bool = False
    is_offered: bool = True
    """Whether set-up lists it."""

    @property
    def strategy(self) -> Strategy:
        # By name, since the page fetches the levels that need data only when one is to move.
        found: Strategy = getattr(import_module(f"twelve_chips.bots.{self.module}"), self.name)
        return found


REGISTRY = {
    level.name: level
    for level in (
        Level("gentle", 6, "habits", "sweet"),
        Level("random", 1, "simple", "silly", is_offered=False),
        Level("easy", 2, "simple", "eager"),
        Level("medium", 3, "simple", "calm"),
        Level("hard", 4, "trained", "sly", needs_data=True),
        Level("master", 5, "trained", "wise", needs_data=True),
    )
}
LEVELS = tuple(REGISTRY)
LEVELS_WITH_DATA = tuple(name for name in LEVELS if REGISTRY[name].needs_data)
