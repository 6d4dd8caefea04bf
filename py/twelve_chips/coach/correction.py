"""From the search's estimate to how often such a move wins against `master`s.

Every move of a view gets the same rising correction, so their order is kept.
"""

from itertools import pairwise

from twelve_chips.bots.odds import WHOLE
from twelve_chips.engine.view import View

_CURVES = {
    2: ((0, 5), (150, 90), (500, 540), (800, 715), (1000, 945)),
    3: ((0, 5), (150, 155), (500, 535), (800, 745), (1000, 955)),
    4: ((0, 10), (150, 130), (500, 480), (800, 680), (1000, 915)),
}
"""In thousandths, an estimate and how often it came true with the tokens level."""
_BEHIND, _AHEAD = 3, 2
"""`master` plays for the match, so it spoils the leader's round more than the search foresees.
Each token that a rival has over the seat multiplies the seat's odds by the ratio of these."""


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
    for _ in range(abs(lag)):
        wins *= _BEHIND if lag > 0 else _AHEAD
        losses *= _AHEAD if lag > 0 else _BEHIND
    return wins / (wins + losses)
