"""Who sits at a table, its scoring and its length, as the stored formats hold them."""

from typing import Any, NamedTuple

from twelve_chips.engine.record import FACES, Participant, Record
from twelve_chips.engine.rules import Rules
from twelve_chips.records.validation import NAME_LIMIT, PLAYERS, InputError, clean_name


class Lineup(NamedTuple):
    seats: tuple[Participant, ...] = (Participant(), Participant("easy"), Participant("medium"))
    scoring: str = "bust"
    quick: bool = False

    @classmethod
    def of(cls, record: Record) -> "Lineup":
        return cls(record.seats, record.rules.scoring, record.rules.quick)

    @property
    def rules(self) -> Rules:
        return Rules(len(self.seats), self.scoring, self.quick)


def read_lineup(data: dict[str, Any]) -> Lineup:
    try:
        seats = tuple(Participant(player, clean_name(name)) for player, name in data["seats"])
        rules = Rules(len(seats), data["scoring"], data.get("quick", False))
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
    return Lineup(seats, rules.scoring, rules.quick)


def lineup_fields(lineup: Lineup) -> dict[str, object]:
    """Faces have a field of their own, which the first release passes over."""
    seats, faces = [seat[:2] for seat in lineup.seats], [seat.face for seat in lineup.seats]
    fields: dict[str, object] = {"seats": seats, "scoring": lineup.scoring}
    if any(faces):
        fields["faces"] = faces
    if lineup.quick:
        fields["quick"] = True
    return fields
