"""Holds the sums, tokens and winners that people write after a round against its moves."""

import re

from twelve_chips.engine.match import Match
from twelve_chips.engine.view import Phase
from twelve_chips.records.text.heading import NAME_BREAK, seat_named
from twelve_chips.records.text.line import TextLine
from twelve_chips.records.text.vocabulary import Label
from twelve_chips.records.validation import InputError, excerpt

# In Russian, the word for the scoring is also the word for the score.
TALLIES = (Label.SUMS, Label.WINNER, Label.RESULT, Label.TOKENS, Label.SCORING)


def check_tally(line: TextLine, match: Match) -> bool:
    """False if the line cannot be understood, and an InputError if the moves say otherwise."""
    if match.round.phase != Phase.OVER:
        return False
    result, seats = match.round.result(), match.setup.seats
    if line.label is Label.WINNER:
        named = {seat_named(name, seats) for name in re.split(NAME_BREAK, line.value)}
        if None in named:
            return False
        agrees = named in (set(result.winners), set(match.winners))
        actual = [seats[seat].name or seat + 1 for seat in result.winners]
    else:
        figures = re.findall(r"\d{1,4}(?:[.,]5(?![.,]?\d))?", re.sub(r"\(.*?\)", "", line.value))
        written = [float(figure.replace(",", ".")) for figure in figures]
        if len(written) != len(seats):
            return False
        tokens: list[list[float]] = [
            [*match.tokens],
            [int(seat in result.winners) for seat in range(len(seats))],
        ]
        points: list[list[float]] = [[*result.sums], result.scores]
        meant = {Label.SUMS: points, Label.TOKENS: tokens}.get(line.label, [*points, *tokens])
        # Beside names, the figures may come in any order.
        order = sorted if any(map(str.isalpha, line.value)) else list
        agrees = any(order(each) == order(written) for each in meant)
        actual = [f"{figure:g}" for figure in meant[0]]
    if not agrees:
        said = ", ".join(map(str, actual))
        raise InputError("tally", line=line.number, found=excerpt(line.text), actual=said)
    return True
