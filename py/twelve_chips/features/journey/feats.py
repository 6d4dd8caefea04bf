"""What earns a star besides a win. Each is told in one sentence, under `feat.NAME`."""

from collections.abc import Callable
from typing import NamedTuple

from twelve_chips.engine.match import Match
from twelve_chips.engine.rules import LIMIT
from twelve_chips.engine.scoring import Result
from twelve_chips.i18n import Phrase, phrase

PLAYER = 0
"""The player's seat at every table."""


class Feat(NamedTuple):
    text: Phrase
    is_done: Callable[[Match], bool]
    """Asked of a round or a match that the player has won."""


def _sums(match: Match) -> list[int]:
    return match.round.result().sums


def _results(match: Match) -> list[Result]:
    record = match.record
    return [
        Match.from_record(record.until(index, len(each.moves))).round.result()
        for index, each in enumerate(record.rounds)
    ]


def sum_within(least: int, most: int = LIMIT) -> Feat:
    text = phrase("feat.within", least=least, most=most)
    return Feat(text, lambda match: least <= _sums(match)[PLAYER] <= most)


def sum_from(least: int) -> Feat:
    return Feat(phrase("feat.from", least=least), lambda match: _sums(match)[PLAYER] >= least)


def rivals_held_to(tokens: int) -> Feat:
    return Feat(phrase("feat.held", n=tokens), lambda match: max(match.tokens[1:]) <= tokens)


EXACT = Feat(phrase("feat.exact"), lambda match: _sums(match)[PLAYER] == LIMIT)
ENDED = Feat(phrase("feat.ended"), lambda match: match.round.to_move == PLAYER)
RIVALS_OVER = Feat(phrase("feat.rivals-over"), lambda match: min(_sums(match)[1:]) > LIMIT)
ALL_OVER = Feat(phrase("feat.all-over"), lambda match: min(_sums(match)) > LIMIT)
FIRST_ROUND = Feat(phrase("feat.first-round"), lambda match: PLAYER in match.round_winners[0])
EXACT_ONCE = Feat(
    phrase("feat.exact-once"),
    lambda match: any(each.sums[PLAYER] == LIMIT for each in _results(match)),
)
