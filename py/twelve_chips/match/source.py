"""Where a match's deals and moves come from: this device, or the devices of friends."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal

from twelve_chips.engine.deal import Hands
from twelve_chips.engine.record import Record
from twelve_chips.match.cover import Cover
from twelve_chips.match.pace import Pace
from twelve_chips.match.scene import Name
from twelve_chips.match.table import Move, PublicState, Seat

Change = Literal["news", "new-position", "other-tab"]
"""More is known of the same position; it is another one; another tab has played on."""


class MatchSource(ABC):
    def __init__(self) -> None:
        self.on_change: Callable[[Change], None] = lambda _: None
        """For all that happens to the match besides the table's own moves."""

    @property
    @abstractmethod
    def setup(self) -> Record:
        """The rules and the seats."""

    @property
    @abstractmethod
    def record(self) -> Record:
        """With its hands, so only for a round's end."""

    @property
    @abstractmethod
    def people(self) -> list[int]:
        """The seats of the people at this device."""

    @property
    @abstractmethod
    def names(self) -> list[Name]: ...

    @property
    @abstractmethod
    def round_number(self) -> int: ...

    @property
    @abstractmethod
    def winners(self) -> list[int]:
        """Of the match, once the table has made its last move."""

    @abstractmethod
    def public_state(self) -> PublicState: ...

    @abstractmethod
    def seats(self, pace: Pace, cover: Cover) -> list[Seat]:
        """Made anew for each round."""

    @abstractmethod
    def hands(self) -> Hands | None:
        """As dealt, for the reveal. None while some are still on their way."""

    @abstractmethod
    def add_move(self, move: Move) -> bool:
        """The table has made it. False if the match has gone another way, after `on_change`."""

    @abstractmethod
    def next_round(self) -> bool:
        """False if there is none yet, or another tab had begun it."""

    @abstractmethod
    def prepare_turn(self) -> None:
        """A seat has just been asked for its move."""
