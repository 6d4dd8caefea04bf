"""Who wins a round."""

from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.engine.deal import Hands
from twelve_chips.engine.rules import LIMIT


class Result(NamedTuple):
    """All by seat. Under `bust` scoring a bust seat scores 0, unless every seat is bust."""

    sums: list[int]
    scores: list[float]
    winners: list[int]
    chips: Hands


def scores_of(scoring: str, sums: Sequence[int]) -> list[float]:
    if scoring == "halve":
        return [total / 2 if total > LIMIT else total for total in sums]
    if min(sums) > LIMIT:
        return list(sums)
    return [0 if total > LIMIT else total for total in sums]


def winners_of(scoring: str, sums: Sequence[int]) -> list[int]:
    scores = scores_of(scoring, sums)
    best = max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


def result_of(scoring: str, chips: Hands) -> Result:
    sums = [sum(owned) for owned in chips]
    return Result(sums, scores_of(scoring, sums), winners_of(scoring, sums), chips)
