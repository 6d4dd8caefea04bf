"""All that the page is given to draw a table from."""

from enum import StrEnum
from typing import Literal, NamedTuple

from twelve_chips.engine.memory import Memory
from twelve_chips.engine.record import Participant
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.view import Step, View
from twelve_chips.i18n import Phrase

Name = Phrase | str


class PagePhase(StrEnum):
    """The values of the page's `data-phase` once it has loaded."""

    SETUP = "setup"
    LOBBY = "lobby"
    PLAY = "play"
    TAKE = "take"
    WAIT = "wait"
    HANDOVER = "handover"
    ROUND_OVER = "round-over"
    MATCH_OVER = "match-over"
    SOLVED = "solved"
    FAILED = "failed"
    ERROR = "error"

    @property
    def asks_for_a_chip(self) -> bool:
        return self in (PagePhase.PLAY, PagePhase.TAKE)

    @property
    def shows_all_chips(self) -> bool:
        return self in (PagePhase.ROUND_OVER, PagePhase.MATCH_OVER)


class Badge(NamedTuple):
    """A move's chance, as shown on its chip."""

    percent: int
    proof: Literal["win", "loss"] | None
    is_best: bool
    gauge: tuple[int, Phrase] | None = None
    """In place of the percentage: how many of five pips are filled, and the same in words."""


class CursorState(NamedTuple):
    """Where a cursor is, for a move list."""

    steps: tuple[Step, ...]
    """All of its round, those to come too."""
    step: int
    starts: list[int]
    """The index at which each round starts."""
    round_index: int
    can_step: dict[int, bool]


class Scene(NamedTuple):
    phase: PagePhase
    view: View
    """Of the seat at the bottom; without its chips while they are covered."""
    seats: tuple[Participant, ...]
    names: list[Name]
    open_hands: dict[int, tuple[int, ...]]
    """The hands shown face up: one in play, none under the cover, all in a review."""
    prompt: Phrase
    remark: Phrase | None = None
    offered: tuple[int, ...] | None = None
    """The chips that may be chosen, if a guide allows fewer than the rules do."""
    is_correction: bool = False
    """The prompt answers a chip that was not played."""
    news: Phrase | None = None
    """Who won the latest trick."""
    badges: dict[int, Badge] | None = None
    pointed: int | None = None
    """The chip about to be moved, in a replay."""
    lit_chips: frozenset[int] = frozenset()
    lit_seats: frozenset[int] = frozenset()
    """These two are what the coach's reason names."""
    progress: float | None = None
    """Of a hint that is taking long."""
    memory: Memory | None = None
    has_previews: bool = False
    """Pointing at a chip says what choosing it does."""
    is_made_for_another: bool = False
    """A person who does not hold the device has no choice, and the game moves for them."""
    speech: tuple[int, Phrase] | None = None
    """A rival, and what is in its bubble."""
    own_speech: Phrase | None = None
    sharers: tuple[int, ...] = ()
    """The people who look at this screen."""
    is_moving: bool = False
    """The last move's chip is still on its way."""
    result: Result | None = None
    counted: int | None = None
    """While the result is being revealed: how many seats, from this one on, have been counted."""
    winners: tuple[int, ...] = ()
    """Of the match."""
