"""What happens to the saved match, for the features that want to know."""

from typing import NamedTuple

from twelve_chips.engine.record import Record
from twelve_chips.storage.save_format import Save


class MatchBeginning(NamedTuple):
    save: Save


class SavesChanged:
    """A match was put on the table, or another tab or an import may have written."""


class PositionAdvised(NamedTuple):
    """The coach has spoken of this position."""

    position: Record
