"""Everyone who can sit at the arena's table, by name."""

from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec
from runpy import run_path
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
    if ".py:" in name:
        return _from_file(*name.rsplit(":", 1))
    raise ValueError(f"a player is one of {', '.join(PLAYERS)}, not {name!r}")


def _ismcts(constant: str) -> Callable[..., Player]:
    if not find_spec("pyspiel"):
        raise ValueError('IS-MCTS needs OpenSpiel: pip install ".[openspiel]"')
    from twelve_chips.lab.ismcts import EXPLORATION, IsMcts  # OpenSpiel is an optional extra.

    return partial(IsMcts, exploration=float(constant or EXPLORATION))


def _from_file(path: str, name: str) -> Callable[..., Player]:
    try:
        found: Callable[..., Player] | None = run_path(path).get(name)
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    if found is None or not hasattr(found, "choose"):
        raise ValueError(f"{path} has no class {name} with a method choose(view)")
    return found
