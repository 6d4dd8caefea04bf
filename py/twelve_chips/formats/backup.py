"""A finished match as the history keeps it, and the file that carries the whole history."""

from datetime import datetime
from typing import NamedTuple

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.formats.link import read_code, write_code
from twelve_chips.formats.reading import Refusal, compact_json, excerpt, versioned_json
from twelve_chips.formats.save import is_timestamp

ENTRY_VERSION = BACKUP_VERSION = 1
FORMAT = "twelve-chips-history"
MATCH_LIMIT = 50_000


class Entry(NamedTuple):
    started: str
    code: str
    tokens: tuple[int, ...]
    heading: Record
    """Without its rounds: the statistics need no replay."""


def entry_of(played: Match, started: str) -> Entry:
    record = played.record
    return Entry(started, write_code(record), tuple(played.tokens), record._replace(rounds=()))


def write_entry(entry: Entry) -> str:
    data = {"started": entry.started, "code": entry.code, "tokens": entry.tokens}
    return compact_json({"version": ENTRY_VERSION, **data})


def _started_and_code(data: object) -> tuple[str, str]:
    started, code = map(data.get, ("started", "code")) if isinstance(data, dict) else (None, None)
    if not isinstance(started, str) or not isinstance(code, str):
        raise Refusal("match-fields")
    if not is_timestamp(stamp := started.replace(" ", "T")):
        raise Refusal("time", value=excerpt(started))
    return stamp, code


def read_entry(text: str) -> Entry:
    data = versioned_json(text, ENTRY_VERSION)
    started, code = _started_and_code(data)
    heading, tokens = read_code(code, heading_only=True), data.get("tokens")
    if not isinstance(tokens, list) or list(map(type, tokens)) != [int] * len(heading.seats):
        raise Refusal("damaged")
    return Entry(started, code, tuple(tokens), heading)


def write_backup(entries: list[Entry]) -> str:
    head = f'{{"format":"{FORMAT}","version":{BACKUP_VERSION},"matches":[\n'
    matches = (compact_json({"started": entry.started, "code": entry.code}) for entry in entries)
    return head + ",\n".join(matches) + "\n]}\n"


def read_backup(text: str) -> list[object]:
    """The matches, each still to pass `read_backup_match`, which is slow enough to slice."""
    data = versioned_json(text, BACKUP_VERSION)
    matches = data.get("matches")
    if data.get("format") != FORMAT or not isinstance(matches, list):
        raise Refusal("not-a-record")
    if len(matches) > MATCH_LIMIT:
        raise Refusal("too-many", limit=MATCH_LIMIT)
    return matches


def _check_calendar(started: str) -> None:
    """Not asked of a stored entry: one that an older version let in still opens."""
    try:
        datetime.fromisoformat(started)
    except ValueError:
        raise Refusal("time", value=started) from None


def read_backup_match(match: object, number: int) -> Entry:
    try:
        started, code = _started_and_code(match)
        _check_calendar(started)
        played = Match.from_record(read_code("".join(code.lower().split())))
        if not played.winners:
            raise Refusal("match-unfinished")
    except Refusal as refusal:
        raise Refusal("in-match", number=number, cause=refusal.phrase) from None
    return entry_of(played, started)
