"""All that the page is given to draw a table from."""

from typing import NamedTuple

from twelve_chips.app.narration import Name
from twelve_chips.coach.memory import Memory
from twelve_chips.engine.record import Seat
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase


class Scene(NamedTuple):
    phase: str
    view: View
    """Of the seat at the bottom; without its chips while they are covered."""
    seats: tuple[Seat, ...]
    names: list[Name]
    open_hands: dict[int, tuple[int, ...]]
    """The hands shown face up: one in play, none under the cover, all in a review."""
    prompt: Phrase
    remark: Phrase | None = None
    chances: dict[int, float] | None = None
    memory: Memory | None = None
    is_thinking: bool = False
    result: Result | None = None
    winners: tuple[int, ...] = ()
    """Of the match."""
