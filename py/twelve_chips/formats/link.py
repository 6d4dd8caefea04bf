"""A record as a short code for a link's fragment. docs/records.md gives the layout."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import PERSON, Record, Sitter
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import CHIPS_PER_SEAT, PLAYER_COUNTS, SCORINGS, TOKENS_TO_WIN, Rules
from twelve_chips.formats.address import unquote
from twelve_chips.formats.reading import INVISIBLE, NAME_LIMIT, Refusal, clean_name

T = TypeVar("T")

VERSION = 1
MATCH, POSITION = "m", "p"
# One case only, so that a link survives being upper-cased.
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_HEAD, _CHECK = 3, 4
_PLAYER_KINDS, _NAME_BYTES, _DAYS, _ROUNDS, _MOVES, _CHIPS = 16, 128, 1 << 22, 16, 128, 13
_CODES = {PERSON: 0} | {level.name: level.code for level in REGISTRY.values()}
_PLAYERS = {code: player for player, code in _CODES.items()}


class Link(NamedTuple):
    kind: str
    record: Record

    @property
    def is_position(self) -> bool:
        return self.kind == POSITION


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
        self.number += value * self._scale
        self._scale *= bound

    def put_choice(self, value: T, options: Sequence[T]) -> None:
        self.put(options.index(value), len(options))

    def take(self, bound: int) -> int:
        self.number, value = divmod(self.number, bound)
        return value

    def take_choice(self, options: Sequence[T]) -> T:
        return options[self.take(len(options))]


def write_code(record: Record) -> str:
    packed, rules = _Packed(), record.rules
    packed.put_choice(rules.players, PLAYER_COUNTS)
    packed.put_choice(rules.scoring, SCORINGS)
    packed.put(record.assisted, 2)
    packed.put(bool(record.daily), 2)
    if record.daily:
        packed.put(date.fromisoformat(record.daily).toordinal(), _DAYS)
    for seat, tokens in zip(record.seats, record.head_start, strict=True):
        packed.put(_CODES[seat.player], _PLAYER_KINDS)
        packed.put(tokens, TOKENS_TO_WIN)
        if seat.is_person:
            name = seat.name.encode()
            packed.put(len(name), _NAME_BYTES)
            packed.put(int.from_bytes(name), 256 ** len(name))
    packed.put(len(record.rounds), _ROUNDS)
    for deal, moves in record.rounds:
        packed.put(deal.leader, rules.players)
        for hand in deal.hands:
            for chip in hand:
                packed.put(chip, _CHIPS)
        packed.put(len(moves), _MOVES)
        round_ = Round(rules, deal)
        for chip in moves:
            packed.put_choice(chip, round_.legal_moves())
            round_.apply(chip)
    body = _in_digits(packed.number)
    code = _in_digits(VERSION) + _in_digits(len(body), _HEAD - 1) + body
    return code + _check_of(code)


def _open(code: str) -> _Packed:
    """Reads the code at the start of the text; its length is in it, so more may follow."""
    code = code[: len(code) - len(code.lstrip(_DIGITS))]
    if len(code) < _HEAD + _CHECK:
        raise Refusal("link-cut")
    if (version := _DIGITS.index(code[0])) > VERSION:
        raise Refusal("newer", version=version)
    end = _HEAD + int(code[1:_HEAD], len(_DIGITS))
    if len(code) < end + _CHECK:
        raise Refusal("link-cut")
    if code[end : end + _CHECK] != _check_of(code[:end]):
        raise Refusal("link-damaged")
    return _Packed(int("0" + code[_HEAD:end], len(_DIGITS)))


def _take_heading(packed: _Packed) -> Record:
    rules = Rules(packed.take_choice(PLAYER_COUNTS), packed.take_choice(SCORINGS))
    assisted = bool(packed.take(2))
    daily = date.fromordinal(packed.take(_DAYS)).isoformat() if packed.take(2) else ""
    seats, head_start = [], []
    for _ in range(rules.players):
        seat = Sitter(_PLAYERS[packed.take(_PLAYER_KINDS)])
        head_start.append(packed.take(TOKENS_TO_WIN))
        if seat.is_person:
            size = packed.take(_NAME_BYTES)
            name = clean_name(packed.take(256**size).to_bytes(size).decode())
            seat = Sitter(name=name[:NAME_LIMIT])
        seats.append(seat)
    return Record(rules, tuple(seats), tuple(head_start), (), assisted, daily)


def _take_rounds(packed: _Packed, heading: Record) -> Record:
    match, rules = Match.from_record(heading), heading.rules
    for _ in range(packed.take(_ROUNDS)):
        leader = packed.take(rules.players)
        hands = [[packed.take(_CHIPS) for _ in range(CHIPS_PER_SEAT)] for _ in heading.seats]
        match.begin_round(checked_deal(rules, hands, leader))
        for _ in range(packed.take(_MOVES)):
            match.apply(packed.take_choice(match.round.legal_moves()))
    if packed.number or not match.round_number:
        raise ValueError("the code holds more or less than a record")
    return match.record


def read_code(code: str, *, heading_only: bool = False) -> Record:
    packed = _open(code)
    try:
        heading = _take_heading(packed)
        return heading if heading_only else _take_rounds(packed, heading)
    except (LookupError, ValueError, ZeroDivisionError):
        raise Refusal("link-damaged") from None


def write_fragment(link: Link) -> str:
    return f"#{link.kind}={write_code(link.record)}"


def find_link(text: str) -> Link | None:
    """The link in a text, even one wrapped and quoted by a mail program; None if it has none."""
    lines = unquote(text).translate(INVISIBLE).lower().splitlines()
    # A line that ends in "=" may be a soft break of quoted-printable mail.
    joined = "".join("".join(line.split()).lstrip(">|") for line in lines).replace("=3d", "=", 1)
    joined = joined if "#" in joined else "#" + joined
    for kind in (MATCH, POSITION):
        _, found, code = joined.partition(f"#{kind}=")
        if found:
            link = Link(kind, read_code(code.replace("=", "")))
            if kind == POSITION and len(link.record.people) != 1:
                raise Refusal("link-damaged")
            return link
    return None
