"""The pieces, the numbers of the game, and the choices made at set-up."""

from collections.abc import Iterable
from dataclasses import dataclass

PLAYER_COUNTS = (2, 3, 4)
SCORINGS = ("bust", "halve")
LIMIT = 21
TOKENS_TO_WIN = 3
QUICK_TOKENS_TO_WIN = 1
DEALT_PER_COLOUR = 2
CHIPS_PER_SEAT = 2 * DEALT_PER_COLOUR


class IllegalMove(ValueError):  # noqa: N818 - the public name
    """A move that the rules forbid. The message names the rule."""


def is_red(chip: int) -> bool:
    return 4 <= chip <= 9


def takeable(centre: Iterable[int]) -> list[int]:
    """The sorted distinct chips that may be taken: red ones while there are any."""
    chips = sorted(set(centre))
    return [chip for chip in chips if is_red(chip)] or chips


def is_whole_number(value: object) -> bool:
    """True for ints and their NumPy kin; `True` and `4.0` only compare equal to one."""
    return hasattr(value, "__index__") and not isinstance(value, bool)


@dataclass(frozen=True)
class Rules:
    players: int = 3
    scoring: str = "bust"
    quick: bool = False
    """A quick game goes to one token, so it lasts one round."""

    def __post_init__(self) -> None:
        if not is_whole_number(self.players) or self.players not in PLAYER_COUNTS:
            raise ValueError(f"the game is for 2, 3 or 4 players, not {self.players!r}")
        if self.scoring not in SCORINGS:
            raise ValueError(f"scoring is 'bust' or 'halve', not {self.scoring!r}")
        if not isinstance(self.quick, bool):
            raise ValueError(f"quick is True or False, not {self.quick!r}")

    @property
    def tokens_to_win(self) -> int:
        return QUICK_TOKENS_TO_WIN if self.quick else TOKENS_TO_WIN

    @property
    def reds(self) -> tuple[int, ...]:
        return (4, 4, 5, 6, 7, 8, 9, 9) if self.players == 4 else (4, 5, 6, 7, 8, 9)

    @property
    def blues(self) -> tuple[int, ...]:
        return (1, 2, 3, 3, 10, 10, 11, 12) if self.players == 4 else (1, 2, 3, 10, 11, 12)
