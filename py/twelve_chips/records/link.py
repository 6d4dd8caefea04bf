"""A record as a short code for a link's fragment. docs/records.md gives the layout."""

from base64 import b32hexdecode, b32hexencode
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import PERSON, Participant, Record
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import Rules
from twelve_chips.records.notes import (
    NO_NOTES,
    Notes,
    checked_notes,
    end_of,
    with_handover_comments,
)
from twelve_chips.records.packed_notes import pack_notes, unpack_notes
from twelve_chips.records.validation import InputError, clean_name

T = TypeVar("T")

PLAIN_VERSION, NOTES_VERSION, QUICK_VERSION, STUDY_VERSION = 1, 2, 3, 4
"""A quick game is laid out as a record with notes is, even if it has none. A study has room for
faces, a title and questions anywhere."""
MATCH, POSITION = "m", "p"
# One case only, so that a link survives being upper-cased.
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_BODY_LENGTH, _NOTES_LENGTH, _CHECK = 2, 4, 4
# Every link ever shared was packed with these tables and bounds, so they are not the engine's.
# A scoring or a table size that is not here needs a new version of the format.
_PLAYER_COUNTS, _SCORINGS = (2, 3, 4), ("bust", "halve")
_TOKENS, _HAND, _NAME_LENGTH, _FACES = 3, 4, 20, 25
_PLAYER_KINDS, _NAME_BYTES, _DAYS, ROUNDS_RADIX, MOVES_RADIX, CHIPS_RADIX = (
    16,
    128,
    1 << 22,
    16,
    128,
    13,
)
# A new level takes a free code below `_PLAYER_KINDS`, which moves no other.
_CODES = {PERSON: 0} | {level.name: level.code for level in REGISTRY.values()}
_PLAYERS = {code: player for player, code in _CODES.items()}


class Link(NamedTuple):
    kind: str
    record: Record
    notes: Notes = NO_NOTES

    @property
    def is_position(self) -> bool:
        return self.kind == POSITION

    @classmethod
    def of(cls, record: Record, notes: Notes) -> "Link":
        """From a question at its end, the reader can play on."""
        return cls(POSITION if end_of(record) in notes.questions else MATCH, record, notes)


def _in_digits(number: int, width: int = 0) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits)).rjust(width, "0")


def _check_of(text: str) -> str:
    return _in_digits(Chance("link", text).below(len(_DIGITS) ** _CHECK), _CHECK)


class _Packed:
    """Small numbers, each below its own bound, as one mixed-radix integer."""

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self._scale = 1

    def put(self, value: int, bound: int) -> None:
        if not 0 <= value < bound:
            raise ValueError(f"this version of the link has no room for {value}")
        self.number += value * self._scale
        self._scale *= bound

    def put_choice(self, value: T, options: Sequence[T]) -> None:
        self.put(options.index(value), len(options))

    def take(self, bound: int) -> int:
        self.number, value = divmod(self.number, bound)
        return value

    def take_choice(self, options: Sequence[T]) -> T:
        return options[self.take(len(options))]


def _body_of(record: Record, *, is_study: bool) -> str:
    packed, rules = _Packed(), record.rules
    if is_study:
        packed.put(rules.quick, 2)
    packed.put_choice(rules.players, _PLAYER_COUNTS)
    packed.put_choice(rules.scoring, _SCORINGS)
    packed.put(record.assisted, 2)
    packed.put(bool(record.daily), 2)
    if record.daily:
        packed.put(date.fromisoformat(record.daily).toordinal(), _DAYS)
    for seat, tokens in zip(record.seats, record.head_start, strict=True):
        packed.put(_CODES[seat.player], _PLAYER_KINDS)
        packed.put(tokens, _TOKENS)
        if is_study:
            packed.put(seat.face, _FACES)
        if seat.is_person:
            name = seat.name.encode()
            packed.put(len(name), _NAME_BYTES)
            packed.put(int.from_bytes(name), 256 ** len(name))
    packed.put(len(record.rounds), ROUNDS_RADIX)
    for deal, moves in record.rounds:
        packed.put(deal.leader, rules.players)
        for hand in deal.hands:
            for chip in hand:
                packed.put(chip, CHIPS_RADIX)
        packed.put(len(moves), MOVES_RADIX)
        round_ = Round(rules, deal)
        for chip in moves:
            packed.put_choice(chip, round_.legal_moves())
            round_.apply(chip)
    return _in_digits(packed.number)


def _notes_from_digits(digits: str, record: Record, version: int) -> Notes:
    try:
        packed = b32hexdecode(digits.upper() + "=" * (-len(digits) % 8))
        notes = unpack_notes(packed, end_of(record), is_study=version == STUDY_VERSION)
    except ValueError:
        raise InputError("link-damaged") from None
    return checked_notes(notes, record)


def _version_for(record: Record, notes: Notes) -> int:
    """The oldest that holds it all. Faces go only with notes: the history keeps its own apart."""
    has_faces = notes != NO_NOTES and any(seat.face for seat in record.seats)
    if has_faces or notes.title or any(at != end_of(record) for at in notes.questions):
        return STUDY_VERSION
    if record.rules.quick:
        return QUICK_VERSION
    return PLAIN_VERSION if notes == NO_NOTES else NOTES_VERSION


def write_code(record: Record, notes: Notes = NO_NOTES) -> str:
    """An InputError if the notes pass a limit or do not fit the record."""
    notes = checked_notes(notes, record)
    version = _version_for(record, notes)
    body = _body_of(record, is_study=version == STUDY_VERSION)
    length = _in_digits(len(body), _BODY_LENGTH)
    if version == PLAIN_VERSION:
        code = f"{version}{length}{body}"
    else:
        packed = b"" if notes == NO_NOTES else pack_notes(notes, is_study=version == STUDY_VERSION)
        tail = b32hexencode(packed).decode().rstrip("=").lower()
        code = f"{version}{length}{_in_digits(len(tail), _NOTES_LENGTH)}{body}{tail}"
    return code + _check_of(code)


def _parts(code: str) -> tuple[str, str, str]:
    """The whole, body and notes of the code that starts the text; more may follow it."""
    code = code[: len(code) - len(code.lstrip(_DIGITS))]
    head = 1 + _BODY_LENGTH
    if len(code) < head + _CHECK:
        raise InputError("link-cut")
    if (version := _DIGITS.index(code[0])) > STUDY_VERSION:
        raise InputError("newer", version=version)
    start = head + (_NOTES_LENGTH if version >= NOTES_VERSION else 0)
    middle = start + int(code[1:head], len(_DIGITS))
    end = middle + int("0" + code[head:start], len(_DIGITS))
    if len(code) < end + _CHECK:
        raise InputError("link-cut")
    if code[end : end + _CHECK] != _check_of(code[:end]):
        raise InputError("link-damaged")
    return code[: end + _CHECK], code[start:middle], code[middle:end]


def _take_setup(packed: _Packed, version: int) -> Record:
    is_quick = bool(packed.take(2)) if version == STUDY_VERSION else version == QUICK_VERSION
    rules = Rules(packed.take_choice(_PLAYER_COUNTS), packed.take_choice(_SCORINGS), is_quick)
    assisted = bool(packed.take(2))
    daily = date.fromordinal(packed.take(_DAYS)).isoformat() if packed.take(2) else ""
    seats, head_start = [], []
    for _ in range(rules.players):
        seat = Participant(_PLAYERS[packed.take(_PLAYER_KINDS)])
        head_start.append(packed.take(_TOKENS))
        face = packed.take(_FACES) if version == STUDY_VERSION else 0
        if seat.is_person:
            size = packed.take(_NAME_BYTES)
            name = clean_name(packed.take(256**size).to_bytes(size).decode())
            seat = Participant(name=name[:_NAME_LENGTH])
        seats.append(seat._replace(face=face) if face else seat)
    if max(head_start) >= rules.tokens_to_win:
        raise ValueError("the match is won before it begins")
    return Record(rules, tuple(seats), tuple(head_start), (), assisted, daily)


def _take_rounds(packed: _Packed, setup: Record) -> Match:
    match, rules = Match.from_record(setup), setup.rules
    for _ in range(packed.take(ROUNDS_RADIX)):
        leader = packed.take(rules.players)
        hands = [[packed.take(CHIPS_RADIX) for _ in range(_HAND)] for _ in setup.seats]
        match.begin_round(checked_deal(rules, hands, leader))
        for _ in range(packed.take(MOVES_RADIX)):
            match.apply(packed.take_choice(match.round.legal_moves()))
    if packed.number or not match.round_number:
        raise ValueError("the code holds more or less than a record")
    return match


def _unpacked(code: str, body: str, take: Callable[[_Packed, Record], T]) -> T:
    packed = _Packed(int("0" + body, len(_DIGITS)))
    try:
        return take(packed, _take_setup(packed, int(code[0])))
    except (LookupError, ValueError, ZeroDivisionError):
        raise InputError("link-damaged") from None


def read_match(code: str) -> Match:
    return _unpacked(code, _parts(code)[1], _take_rounds)


def read_code(code: str, *, setup_only: bool = False) -> Record:
    return (
        _unpacked(code, _parts(code)[1], lambda _, setup: setup)
        if setup_only
        else read_match(code).record
    )


def leading_code(text: str) -> str:
    """The code that starts the text, without what follows it."""
    return _parts(text)[0]


def read_packed(code: str) -> tuple[Record, int] | None:
    """The set-up, and the rounds still packed; None if it has notes, or something follows it."""
    whole, body, notes = _parts(code)
    return (
        _unpacked(code, body, lambda packed, setup: (setup, packed.number))
        if whole == code and not notes
        else None
    )


def write_fragment(link: Link) -> str:
    notes = link.notes if link.is_position else with_handover_comments(link.notes, link.record)
    return f"#{link.kind}={write_code(link.record, notes)}"


def read_link(kind: str, code: str) -> Link:
    """With no `kind`, the record decides it."""
    record, tail = read_code(code), _parts(code)[2]
    notes = _notes_from_digits(tail, record, int(code[0])) if tail else NO_NOTES
    is_alone = len(record.people) == 1
    if notes.questions:
        return Link.of(record, notes)
    if kind == POSITION and not is_alone:
        raise InputError("link-damaged")
    if not kind:
        is_open = is_alone and Match.from_record(record).round.legal_moves()
        kind = POSITION if is_open and not tail else MATCH
    return Link(kind, record, notes)
