"""Choosing who sits at the table, and the scoring."""

from twelve_chips.app.formats.checks import NAME_LIMIT, clean_name
from twelve_chips.app.formats.settings import Lineup
from twelve_chips.app.game import STAND_IN
from twelve_chips.engine.record import Seat


def edited(lineup: Lineup, field: str, value: str) -> Lineup:
    """The field is `players`, `scoring`, `player.SEAT` or `name.SEAT`."""
    kind, _, index = field.partition(".")
    seats = list(lineup.seats)
    if kind == "scoring":
        return lineup._replace(scoring=value)
    if kind == "players":
        seats = [*seats, STAND_IN, STAND_IN][: int(value)]
    elif kind == "player":
        seats[int(index)] = Seat(value)
    else:
        seats[int(index)] = Seat(name=clean_name(value)[:NAME_LIMIT].rstrip())
    return lineup._replace(seats=tuple(seats))
