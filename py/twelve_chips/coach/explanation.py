"""The hint as one call, for people who write posts and bots."""

from typing import NamedTuple

from twelve_chips.coach.analysis import Analysis
from twelve_chips.coach.reasons import Comparison, Line
from twelve_chips.engine.round import Round
from twelve_chips.engine.view import View
from twelve_chips.i18n import Words, phrase
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.work import finish


class Explanation(NamedTuple):
    move: int
    against: int | None
    """None if there is only one legal move."""
    text: str
    lines: dict[int, Round]
    """For each of the two moves, a finished round that fits the view and goes on with it."""


def explain(view: View, lang: str = "en") -> Explanation:
    """The same view gives the same answer. The rival in seat 1 is called "Player 2"."""
    if not isinstance(lang, str) or lang not in LANGUAGES:
        raise ValueError(f"lang is one of {', '.join(LANGUAGES)}, not {lang!r}")
    analysis = Analysis(view)
    finish(analysis.run())
    names = [phrase("why.player", number=seat + 1) for seat in range(view.rules.players)]
    comparison = Comparison(analysis, names)
    advice, lines = finish(comparison.reason())
    rounds = {move: played_out(view, line) for move, line in lines.items()}
    return Explanation(comparison.move, comparison.against, Words(lang).of(advice.sentence), rounds)


def played_out(view: View, line: Line) -> Round:
    round_ = Round(view.rules, line.deal)
    for chip in (*(step.chip for step in view.steps), *line.moves):
        round_.apply(chip)
    return round_
