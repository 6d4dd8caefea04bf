"""Twelve Chips. These names and `twelve_chips.bots.make_bot` are public; the rest is private."""

from twelve_chips.engine.match import Match
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import IllegalMove, Rules

__all__ = ["IllegalMove", "Match", "Round", "Rules"]
