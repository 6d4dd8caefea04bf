"""A finished match as the history keeps it, and the file that carries the whole history."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.records.handovers import handover_fields, with_handovers
from twelve_chips.records.lineup import face_fields, with_faces
from twelve_chips.records.link import read_code, write_code
from twelve_chips.records.validation import (
    InputError,
    compact_json,
    excerpt,
    is_timestamp,
    versioned_json,
)

ENTRY_VERSION = BACKUP_VERSION = 1
FORMAT = "twelve-chips-history"
MATCH_LIMIT = 50_000
NOTE_LIMIT = 100_000
NOTE_NAME_LIMIT = 200
# Under the limit on a file, with room for what a chat or an editor adds.
PART_BYTES = 16_000_000


class Entry(NamedTuple):
    started: str
    code: str
    tokens: tuple[int, ...]
    setup: Record
    """Without its rounds: the statistics need no replay."""


class Note(NamedTuple):
    """Any JSON value that travels with the history, such as a match's accuracy."""

    name: str
    value: object


def write_note(value: object) -> str:
    return json.dumps({"version": ENTRY_VERSION, "value": value}, separators=(",", ":"))


def read_note(text: str) -> object:
    return versioned_json(text, ENTRY_VERSION).get("value")


def entry_of(played: Match, started: str) -> Entry:
    record = played.record
    return Entry(started, write_code(record), tuple(played.tokens), record._replace(rounds=()))


def _beside_code(entry: Entry) -> dict[str, object]:
    return face_fields(entry.setup.seats) | handover_fields(entry.setup)


def write_entry(entry: Entry) -> str:
    data = {"started": entry.started, "code": entry.code, "tokens": entry.tokens}
    return compact_json({"version": ENTRY_VERSION, **data, **_beside_code(entry)})


def started_and_code(data: object) -> tuple[str, str]:
    started, code = map(data.get, ("started", "code")) if isinstance(data, dict) else (None, None)
    if not isinstance(started, str) or not isinstance(code, str):
        raise InputError("match-fields")
    if not is_timestamp(stamp := started.replace(" ", "T")):
        raise InputError("time", value=excerpt(started))
    return stamp, code


def read_entry(text: str) -> Entry:
    data = versioned_json(text, ENTRY_VERSION)
    started, code = started_and_code(data)
    setup, tokens = read_code(code, setup_only=True), data.get("tokens")
    if not isinstance(tokens, list) or list(map(type, tokens)) != [int] * len(setup.seats):
        raise InputError("damaged")
    return wearing(Entry(started, code, tuple(tokens), setup), data)


def wearing(entry: Entry, data: object) -> Entry:
    """With the faces and the handovers that stand beside its code."""
    if not isinstance(data, dict) or data.keys().isdisjoint(("faces", "handovers")):
        return entry
    setup = entry.setup._replace(seats=with_faces(entry.setup.seats, data.get("faces")))
    return entry._replace(setup=with_handovers(setup, data.get("handovers")))


def record_of(entry: Entry) -> Record:
    """With its rounds. An InputError if they are damaged."""
    return read_code(entry.code)._replace(seats=entry.setup.seats, handovers=entry.setup.handovers)


def _match_line(entry: Entry) -> str:
    return compact_json({"started": entry.started, "code": entry.code, **_beside_code(entry)})


def _file_of(matches: list[str], notes: list[str]) -> str:
    head = f'{{"format":"{FORMAT}","version":{BACKUP_VERSION},"matches":[\n'
    tail = ',"notes":{\n' + ",\n".join(notes) + "\n}" if notes else ""
    return head + ",\n".join(matches) + f"\n]{tail}}}\n"


def write_backup(entries: list[Entry]) -> str:
    return _file_of(list(map(_match_line, entries)), [])


def write_backups(entries: list[Entry], notes: Iterable[Note]) -> Iterator[str]:
    """One file, or as many as it takes for each to be within the limits."""
    parts: tuple[list[str], list[str]] = [], []
    note_lines = (json.dumps(dict([note]), separators=(",", ":"))[1:-1] for note in notes)
    size = 0
    for part, lines, limit in zip(
        parts, (map(_match_line, entries), note_lines), (MATCH_LIMIT, NOTE_LIMIT), strict=True
    ):
        for line in lines:
            if len(part) == limit or size + len(line) > PART_BYTES:
                yield _file_of(*parts)
                size = 0
                for each in parts:
                    each.clear()
            part.append(line)
            size += len(line) + 2
    yield _file_of(*parts)


def read_backup(text: str) -> list[object]:
    """The matches, each still to pass the slow `read_backup_match`, and then each `Note`."""
    data = versioned_json(text, BACKUP_VERSION)
    matches = data.get("matches")
    if data.get("format") != FORMAT or not isinstance(matches, list):
        raise InputError("not-a-record")
    if len(matches) > MATCH_LIMIT:
        raise InputError("too-many", limit=MATCH_LIMIT)
    notes = data.get("notes", {})
    if not isinstance(notes, dict) or len(notes) > NOTE_LIMIT or not all(map(_is_name, notes)):
        raise InputError("history-notes", limit=NOTE_LIMIT, length=NOTE_NAME_LIMIT)
    return [*matches, *map(Note._make, notes.items())]


def _is_name(name: str) -> bool:
    return 0 < len(name) <= NOTE_NAME_LIMIT and name.isascii() and name.isprintable()
