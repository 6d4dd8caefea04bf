"""Each move's chance, as its chip wears it."""

from twelve_chips.coach.analysis import Verdicts, best_move
from twelve_chips.coach.review import matters, percent
from twelve_chips.match.scene import Badge


def badges_of(verdicts: Verdicts) -> dict[int, Badge]:
    """No move is starred among moves that are all about as good."""
    top = percent(verdicts[best_move(verdicts)]) if matters(verdicts) else None
    return {
        chip: Badge(percent(verdict), verdict.proof, percent(verdict) == top)
        for chip, verdict in verdicts.items()
    }
