"""A review's place as text, to outlive a reload: four numbers, the faces, and the match's code."""

from typing import NamedTuple

from twelve_chips.engine.record import FACES, Record
from twelve_chips.formats.link import read_code, write_code
from twelve_chips.formats.reading import Refusal


class Left(NamedTuple):
    is_own: bool
    is_on_table: bool
    seat: int
    at: int
    record: Record


def packed(record: Record) -> str:
    return f"{','.join(str(seat.face) for seat in record.seats)} {write_code(record)}"


def read(text: str) -> Left | None:
    try:
        *numbers, faces, code = text.split(" ")
        is_own, is_on_table, seat, index = map(int, numbers)
        record = read_code(code)
        picked = zip(record.seats, faces.split(","), strict=True)
        seats = tuple(sitter._replace(face=int(face) % (FACES + 1)) for sitter, face in picked)
    except (ValueError, Refusal):
        return None
    record = record._replace(seats=seats)
    return Left(bool(is_own), bool(is_on_table), seat % len(seats), index, record)
