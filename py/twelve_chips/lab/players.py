"""Everyone who can sit at the arena's table, by name."""

from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec
from typing import Protocol

from twelve_chips.bots import LEVELS, make_bot
from twelve_chips.engine.view import View
from twelve_chips.lab.ceiling import Searcher
from twelve_chips.lab.released import ReleasedMaster, released

PLAYERS = (*LEVELS, "ismcts", "ismcts@CONSTANT", "searcher", "released", "FILE.py:CLASS")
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
        return Searcher
    if name == "released":
        released("bots")
        return ReleasedMaster
    if name.partition("@")[0] == "ismcts":
        return _ismcts(name.partition("@")[2])
    raise ValueError(f"a player is one of {', '.join(PLAYERS)}, not {name!r}")


def _ismcts(constant: str) -> Callable[..., Player]:
    if not find_spec("pyspiel"):
        raise ValueError('IS-MCTS needs OpenSpiel: pip install ".[openspiel]"')
    from twelve_chips.lab.ismcts import EXPLORATION, IsMcts  # OpenSpiel is an optional extra.

    return partial(IsMcts, exploration=float(constant or EXPLORATION))
