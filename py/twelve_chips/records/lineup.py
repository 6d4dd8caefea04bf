"""Who sits at a table, and its scoring, as the stored formats hold them."""

from typing import Any, NamedTuple

from twelve_chips.engine.record import FACES, Participant
from twelve_chips.engine.rules import Rules
from twelve_chips.records.validation import NAME_LIMIT, PLAYERS, InputError, clean_name


class Lineup(NamedTuple):
    seats: tuple[Participant, ...] = (Participant(), Participant("easy"), Participant("medium"))
    scoring: str = "bust"

    @property
    def rules(self) -> Rules:
        return Rules(len(self.seats), self.scoring)


def read_lineup(data: dict[str, Any]) -> Lineup:
    try:
        seats = tuple(Participant(player, clean_name(name)) for player, name in data["seats"])
        rules = Rules(len(seats), data["scoring"])
    except (AttributeError, KeyError, TypeError, ValueError):
        raise InputError("damaged") from None
    if any(seat.player not in PLAYERS or len(seat.name) > NAME_LIMIT for seat in seats):
        raise InputError("damaged")
    faces = data.get("faces")
    if isinstance(faces, list) and len(faces) == len(seats):
        seats = tuple(
            seat._replace(face=face) if type(face) is int and 0 < face <= FACES else seat
            for seat, face in zip(seats, faces, strict=True)
        )
    return Lineup(seats, rules.scoring)


def lineup_fields(lineup: Lineup) -> dict[str, object]:
    """Faces have a field of their own, which the first release passes over."""
    seats, faces = [seat[:2] for seat in lineup.seats], [seat.face for seat in lineup.seats]
    return {"seats": seats, "scoring": lineup.scoring, **({"faces": faces} if any(faces) else {})}
