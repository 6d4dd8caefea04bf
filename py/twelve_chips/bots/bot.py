"""A level and a seed, which together turn a view into a move."""

from twelve_chips.bots.levels import LEVELS, REGISTRY
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import fresh_seed
from twelve_chips.engine.rules import is_whole_number
from twelve_chips.engine.view import View, full_match_tokens, moves_of
from twelve_chips.work import Work, finish


class Bot:
    """Keeps nothing between moves, so a new bot with the same seed carries on exactly."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise ValueError(f"a bot's level is one of {', '.join(LEVELS)}, not {level!r}")
        if seed is not None and not is_whole_number(seed):
            raise ValueError(f"a seed is a whole number, not {seed!r}")
        self.level = level
        self._seed = fresh_seed() if seed is None else int(seed)

    def choose(self, view: View) -> int:
        return finish(self.think(view))

    def think(self, view: View) -> Work[int]:
        """The move of `choose`, in slices short enough to run between a page's frames."""
        return self._think(view, moves_of(view))

    def _think(self, view: View, moves: list[int]) -> Work[int]:
        if len(moves) == 1:
            return moves[0]
        seen = (*view.dealt, *full_match_tokens(view), *(step.chip for step in view.steps))
        chance = Chance("bot", self._seed, view.seat, view.first_leader, *seen)
        return (yield from REGISTRY[self.level].strategy(view, chance))


def make_bot(level: str, seed: int | None = None) -> Bot:
    """With no seed, the bot draws one of its own."""
    return Bot(level, seed)
