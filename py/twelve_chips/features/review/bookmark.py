"""A review's place as text, to outlive a reload: four numbers, the faces, and the match's code."""

from typing import NamedTuple

from twelve_chips.engine.record import FACES, Record
from twelve_chips.records.link import read_code, write_code
from twelve_chips.records.validation import InputError


class ReviewBookmark(NamedTuple):
    is_own: bool
    is_on_table: bool
    seat: int
    at: int
    record: Record


def packed(record: Record) -> str:
    return f"{','.join(str(seat.face) for seat in record.seats)} {write_code(record)}"


def read(text: str) -> ReviewBookmark | None:
    try:
        *numbers, faces, code = text.split(" ")
        is_own, is_on_table, seat, index = map(int, numbers)
        record = read_code(code)
        picked = zip(record.seats, faces.split(","), strict=True)
        seats = tuple(
            participant._replace(face=int(face) % (FACES + 1)) for participant, face in picked
        )
    except (ValueError, InputError):
        return None
    record = record._replace(seats=seats)
    return ReviewBookmark(bool(is_own), bool(is_on_table), seat % len(seats), index, record)
