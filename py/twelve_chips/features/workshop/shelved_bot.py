"""A bot as the shelf keeps it."""

from typing import NamedTuple


class LadderResult(NamedTuple):
    share: float
    margin: float
    fingerprint: str
    """Of the code that earned it."""

    @property
    def is_win(self) -> bool:
        return self.share - self.margin > 0.5


class ShelvedBot(NamedTuple):
    name: str
    code: str
    results: dict[str, LadderResult]
    """The latest against each level."""
