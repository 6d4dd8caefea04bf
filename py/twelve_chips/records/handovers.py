"""A record's handovers to bots, as saves and the history hold them."""

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import Handover, Record
from twelve_chips.records.validation import NAME_LIMIT, clean_name


def handover_fields(record: Record) -> dict[str, object]:
    """They have a field of their own, which earlier releases pass over."""
    return {"handovers": record.handovers} if record.handovers else {}


def with_handovers(record: Record, stored: object) -> Record:
    """What is not a handover is passed over."""
    found = []
    for each in stored[: len(record.seats)] if isinstance(stored, list) else ():
        match each:
            case [int(seat), int(index), str(level), str(name), bool(again)] if level in LEVELS:
                if 0 <= seat < len(record.seats) and 0 <= index < 100:
                    found.append(Handover(seat, index, level, clean_name(name)[:NAME_LIMIT], again))
    return record._replace(handovers=tuple(found))
