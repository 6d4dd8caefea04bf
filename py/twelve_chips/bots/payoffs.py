"""What each way for a round to end is worth in the match.

A set of winners is a mask, with bit 0 for the seat whose worth is asked and the rest clockwise.
"""

from functools import cache

from twelve_chips.bots.odds import WHOLE
from twelve_chips.engine.rules import TOKENS_TO_WIN
from twelve_chips.engine.scoring import winners_of
from twelve_chips.engine.view import View, full_match_tokens

# About one round in ten is shared. Three-way ties are too rare to matter here.
_ALONE_TO_SHARED = 9


def payoffs_for(view: View) -> tuple[int, ...]:
    tokens = full_match_tokens(view)
    return payoff_table(tokens[view.seat :] + tokens[: view.seat])


def payoff_of(view: View, sums: tuple[int, ...], payoffs: tuple[int, ...]) -> int:
    """To the viewer, of a round that ends with these sums."""
    winners = winners_of(view.rules.scoring, sums)
    return payoffs[sum(1 << (seat - view.seat) % len(sums) for seat in winners) - 1]


@cache
def payoff_table(tokens: tuple[int, ...]) -> tuple[int, ...]:
    """By mask less one: 0 for the worst end of the round, and `WHOLE` for the best."""
    shares = [_match_share(_awarded(tokens, mask)) for mask in range(1, 1 << len(tokens))]
    worst, best = min(shares), max(shares)
    return tuple(WHOLE * (share - worst) // (best - worst) for share in shares)


def _awarded(tokens: tuple[int, ...], mask: int) -> tuple[int, ...]:
    return tuple(count + (mask >> seat & 1) for seat, count in enumerate(tokens))


@cache
def _match_share(tokens: tuple[int, ...]) -> int:
    """The first seat's expected share of the victory, among equal players."""
    if TOKENS_TO_WIN in tokens:
        return WHOLE * (tokens[0] == TOKENS_TO_WIN) // tokens.count(TOKENS_TO_WIN)
    masks = range(1, 1 << len(tokens))
    alone, shared = (
        [_match_share(_awarded(tokens, mask)) for mask in masks if mask.bit_count() == size]
        for size in (1, 2)
    )
    mixed = _ALONE_TO_SHARED * sum(alone) // len(alone) + sum(shared) // len(shared)
    return mixed // (_ALONE_TO_SHARED + 1)
