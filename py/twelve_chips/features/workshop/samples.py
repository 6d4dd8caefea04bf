"""Positions to show what a view holds: one seat's choices, round after round."""

from collections.abc import Iterator
from itertools import count

from twelve_chips.bots import make_bot
from twelve_chips.contests.rounds import ContestRound, rotations
from twelve_chips.engine.view import View
from twelve_chips.features.workshop.results import RULES


def sample_views() -> Iterator[View]:
    """The first trick is passed over: its view is nearly empty."""
    bot = make_bot("random", seed=1)
    for index in count():
        round_ = ContestRound(RULES, next(rotations(RULES, 1, index)))
        for view in round_.choices():
            if view.seat == 0 and len(view.steps) > 2 * RULES.players:
                yield view
            round_.apply(bot.choose(view))
