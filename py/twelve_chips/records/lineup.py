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
    return Lineup(with_faces(seats, data.get("faces")), rules.scoring, rules.quick)


def with_faces(seats: tuple[Participant, ...], faces: object) -> tuple[Participant, ...]:
    """What is not a face is passed over: the seat then has its usual one."""
    if not isinstance(faces, list) or len(faces) != len(seats):
        return seats
    return tuple(
        seat._replace(face=face) if type(face) is int and 0 < face <= FACES else seat
        for seat, face in zip(seats, faces, strict=True)
    )


def face_fields(seats: tuple[Participant, ...]) -> dict[str, object]:
    """Faces have a field of their own, which the first release passes over."""
    faces = [seat.face for seat in seats]
    return {"faces": faces} if any(faces) else {}


def lineup_fields(lineup: Lineup) -> dict[str, object]:
    seats = [seat[:2] for seat in lineup.seats]
    quick = {"quick": True} if lineup.quick else {}
    return {"seats": seats, "scoring": lineup.scoring, **face_fields(lineup.seats), **quick}
