"""The puzzle rating: Elo's, with each puzzle as an opponent of its difficulty."""

from math import log10

START = 450
FIRST_RELEASE_START = 800
"""Those who were rated before the starters came keep the rating that they had."""
BOTS = 1000
"""The rating of a solver who does as our bots do on average."""
_SCALE = 400
_SURE = 0.02
_FIRST_STEP, _LATER_STEP, _SETTLING = 96, 32, 16
_STARS_FROM = (900, 1050, 1200, 1400)
MOST_STARS = len(_STARS_FROM) + 1


def difficulty_of(share_solved: float) -> int:
    share = min(1 - _SURE, max(_SURE, share_solved))
    return 10 * round((BOTS + _SCALE * log10((1 - share) / share)) / 10)


def stars(difficulty: int) -> int:
    return 1 + sum(difficulty >= least for least in _STARS_FROM)


def rating_after(rating: int, rated_before: int, difficulty: int, *, is_solved: bool) -> int:
    """It moves fast at first, to find a newcomer's level."""
    expected = 1 / (1 + 10 ** ((difficulty - rating) / _SCALE))
    step = _LATER_STEP + (_FIRST_STEP - _LATER_STEP) * max(0, 1 - rated_before / _SETTLING)
    change = max(1, round(step * abs(is_solved - expected)))
    return rating + change if is_solved else rating - change
