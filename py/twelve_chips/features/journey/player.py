"""The player as they sit at the journey's tables."""

from twelve_chips.engine.record import Participant
from twelve_chips.records.lineup import Lineup


def player_in(lineup: Lineup) -> Participant:
    """With the name and the face of the first person at the table that they last chose."""
    return next((seat for seat in lineup.seats if seat.is_person), Participant())
