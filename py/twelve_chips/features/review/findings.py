"""All that the review's two pages are drawn from."""

from typing import NamedTuple

from twelve_chips.coach.review import Accuracy, Decision
from twelve_chips.engine.record import Participant
from twelve_chips.i18n import Phrase
from twelve_chips.match.scene import Name


class Findings(NamedTuple):
    seats: tuple[Participant, ...]
    names: list[Name]
    seat: int
    places: list[tuple[int, int]]
    """Every round and step of the record."""
    at: int
    round_winners: tuple[list[int], ...]
    winners: list[int]
    decisions: list[Decision]
    costliest: list[Decision]
    accuracy: Accuracy
    progress: float | None
    lacks_data: bool
    story: list[Phrase]
    """Of one round; empty until the coach has worked it out."""
    in_words: bool
    """No percentage is to be shown."""

    def index_of(self, decision: Decision) -> int:
        return self.places.index((decision.round_index, decision.step))
