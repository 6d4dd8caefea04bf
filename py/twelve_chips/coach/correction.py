"""From the search's estimate to how often such a move wins against `master`s.

Every move of a view gets the same rising correction, so their order is kept.
"""

from itertools import pairwise

from twelve_chips.bots.odds import WHOLE
from twelve_chips.engine.view import View

_CURVES = {
    2: ((0, 5), (150, 115), (500, 525), (800, 785), (1000, 980)),
    3: ((0, 25), (150, 220), (500, 610), (800, 825), (1000, 980)),
    4: ((0, 5), (150, 130), (500, 415), (800, 650), (1000, 895)),
}
"""In thousandths, an estimate and how often it came true: in the first trick, with tokens level."""
_FOR_A_TOKEN = 3, 2
"""`master` plays for the match, so it spoils the leader's round more than the search foresees.
Each token that a rival has over the seat multiplies the seat's odds by this ratio."""
_FOR_A_BANKED_CHIP = {2: (3, 4), 3: (3, 4), 4: (1, 1)}
"""The nearer the end, the less often an unproved move wins for the same estimate.
Each chip in the biggest bank multiplies the odds by this ratio."""


def corrected(view: View, estimate: int) -> float:
    """Strictly between 0 and 1. `estimate` is out of `WHOLE`."""
    players = view.rules.players
    (low, shown_low), (high, shown_high) = next(
        span for span in pairwise(_CURVES[players]) if 1000 * estimate <= span[1][0] * WHOLE
    )
    width = (high - low) * WHOLE
    wins = shown_low * width + (shown_high - shown_low) * (1000 * estimate - low * WHOLE)
    losses = 1000 * width - wins
    # A lone rival has nobody else to spoil.
    lag = sum(view.tokens) - players * view.tokens[view.seat] if players > 2 else 0
    up, down = _FOR_A_TOKEN if lag > 0 else _FOR_A_TOKEN[::-1]
    (kept, of), banked = _FOR_A_BANKED_CHIP[players], max(map(len, view.banks))
    wins *= pow(up, abs(lag)) * pow(kept, banked)
    losses *= pow(down, abs(lag)) * pow(of, banked)
    return float(wins / (wins + losses))
