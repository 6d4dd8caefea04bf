"""Checks one match of a history file."""

from datetime import datetime

from twelve_chips.features.importer.quick_replay import final_tokens
from twelve_chips.records.history_file import Entry, entry_of, started_and_code, wearing
from twelve_chips.records.link import read_match, read_packed
from twelve_chips.records.validation import InputError


def _entry(started: str, code: str) -> Entry:
    # Not asked of a stored entry: one that an older version let in still opens.
    try:
        datetime.fromisoformat(started)
    except ValueError:
        raise InputError("time", value=started) from None
    if packed := read_packed(code):
        setup, rounds = packed
        if tokens := final_tokens(rounds, setup.rules, setup.head_start):
            return Entry(started, code, tokens, setup)
    # The engine is slower, but says what is wrong.
    if not (played := read_match(code)).winners:
        raise InputError("match-unfinished")
    return entry_of(played, started)


def read_backup_match(match: object, number: int) -> Entry:
    try:
        started, code = started_and_code(match)
        return wearing(_entry(started, "".join(code.lower().split())), match)
    except InputError as error:
        raise InputError("in-match", number=number, cause=error.phrase) from None
