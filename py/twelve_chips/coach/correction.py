"""From the search's estimate to how often such a move wins against `master`s.

Every move of a view gets the same rising correction, so their order is kept.
"""

from itertools import pairwise

from twelve_chips.bots.odds import WHOLE
from twelve_chips.coach.fitted import FITS
from twelve_chips.engine.view import View

KNOTS = (0, 50, 150, 300, 500, 800, 1000)
"""The estimates, in thousandths, at which a curve has its points."""


def lag_of(view: View) -> int:
    """The tokens that the rivals have over the seat, in all.

    `master` plays for the match, so it spoils the leader's round more than the search foresees.
    A lone rival has nobody else to spoil.
    """
    players = view.rules.players
    return sum(view.tokens) - players * view.tokens[view.seat] if players > 2 else 0


def biggest_bank(view: View) -> int:
    """The nearer the end, the less often an unproved move wins for the same estimate."""
    return max(map(len, view.banks))


def corrected(view: View, estimate: int) -> float:
    """Strictly between 0 and 1. `estimate` is out of `WHOLE`."""
    curve, for_a_token, for_a_banked_chip = FITS[view.rules.players, view.rules.scoring]
    (low, shown_low), (high, shown_high) = next(
        span
        for span in pairwise(zip(KNOTS, curve, strict=True))
        if 1000 * estimate <= span[1][0] * WHOLE
    )
    width = (high - low) * WHOLE
    wins = shown_low * width + (shown_high - shown_low) * (1000 * estimate - low * WHOLE)
    losses = 1000 * width - wins
    for ratio, times in ((for_a_token, lag_of(view)), (for_a_banked_chip, biggest_bank(view))):
        up, down = (ratio, 1000) if times > 0 else (1000, ratio)
        wins, losses = wins * pow(up, abs(times)), losses * pow(down, abs(times))
    return float(wins / (wins + losses))
