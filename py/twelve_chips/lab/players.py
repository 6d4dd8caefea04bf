"""The arena's built-in players, by name."""

from collections.abc import Callable
from functools import cache, partial
from typing import Protocol

from twelve_chips.bots import LEVELS, make_bot
from twelve_chips.engine.view import View
from twelve_chips.lab.deep_search import DeepSearchBot
from twelve_chips.lab.optional import optional_module
from twelve_chips.lab.released import ReleasedMaster, released

PLAYERS = (*LEVELS, "ismcts", "ismcts@CONSTANT", "searcher", "released", "FILE.py", "FILE.py:CLASS")
STATELESS = (*LEVELS, "searcher", "released")
"""Their moves depend on the seed and the view alone."""


class Player(Protocol):
    def choose(self, view: View) -> int: ...


def make_player(name: str, seed: int) -> Player:
    return maker_of(name)(seed=seed)


@cache
def maker_of(name: str) -> Callable[..., Player]:
    """What makes this player from `seed=`, or a ValueError that says why there is none."""
    if name in LEVELS:
        return partial(make_bot, name)
    if name == "searcher":
        return DeepSearchBot
    if name == "released":
        released("bots")
        return ReleasedMaster
    kind, _, constant = name.partition("@")
    if kind == "ismcts":
        ismcts = optional_module("ismcts")
        return partial(ismcts.IsMcts, exploration=float(constant or ismcts.EXPLORATION))
    raise ValueError(f"a player is one of {', '.join(PLAYERS)}, not {name!r}")
