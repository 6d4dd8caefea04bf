"""Rounds between the bots whose play is fixed, for mining and for measuring."""

from collections.abc import Iterator, Sequence

from twelve_chips.bots import make_bot
from twelve_chips.engine.match import seeded_deal
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import Phase, View


def dealt_round(rules: Rules, seed: int, index: int) -> Round:
    return Round(rules, seeded_deal(rules, seed, index))


def turns(round_: Round, levels: Sequence[str], seed: int) -> Iterator[View]:
    """Plays the round out. Yields the mover's view before each move."""
    bots = [make_bot(level, len(levels) * seed + seat) for seat, level in enumerate(levels)]
    while round_.phase is not Phase.OVER:
        view = round_.view(round_.to_move)
        yield view
        round_.apply(bots[view.seat].choose(view))
