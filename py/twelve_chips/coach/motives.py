"""The ideas behind reasons and puzzles. Their values are stored, so they must not change."""

from enum import StrEnum

from twelve_chips.i18n import Phrase, phrase


class Motive(StrEnum):
    FINISH = "finish"
    BEST_SUM = "best-sum"
    STAY_UNDER = "stay-under"
    FORCE_RED = "force-red"
    DODGE_RED = "dodge-red"
    BIG_CHIP = "big-chip"
    STOP_RIVAL = "stop-rival"
    ALL_OVER = "all-over"
    BIG_HALF = "big-half"
    EQUAL = "equal"
    """There is nothing to choose between the two."""
    GENERIC = "generic"
    """One is better, but no fact of the lines tells them apart."""


def motive_name(motive: Motive) -> Phrase:
    return phrase(f"motive.{motive}")
