"""A page of a player's log: what one event carries. No page grows with the match."""

import re
import zlib
from typing import NamedTuple

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.rules import SCORINGS
from twelve_chips.features.friends.protocol.encoding import VERSION, from_base64, to_base64
from twelve_chips.features.friends.protocol.events import Address
from twelve_chips.network import Crypto
from twelve_chips.records.validation import NAME_LIMIT

Facts = dict[str, str]
Log = dict[str, Facts]
"""All that one player has said in one match, by the page's name."""

SEAT, SPARES, PAST, STATUS = "seat", "spares", "past", "status"
SHUFFLE, UNLOCK, PLAY = "shuffle", "unlock", "play"
"""A deal has one of each of these three, named as `2.3.play` is: round, people, part."""
PAGE_NAME = rf"{SEAT}|{SPARES}|{PAST}|{STATUS}|[0-8]\.[1-4]\.(?:{SHUFFLE}|{UNLOCK}|{PLAY})"
MOST_ROUNDS = 9
"""Four seats with two tokens each, and one round more."""
REACTIONS = ("hello", "nice", "wow", "oops", "wait")
SPARES_LIMIT = 800
NONCE_BYTES = 12
_TEXT_LIMIT = 4000
_HEADER = (3, 5, 2, 1)
"""The bytes of each of a page's numbers."""
_KEY, _SECRET, _LEVEL = "[0-9a-f]{64}", "[0-9a-f]{32}", f"({'|'.join(LEVELS)})"
_POINTS = f"points=({_KEY}){{0,16}}"
_SHAPES = {
    SEAT: (
        f"name=.{{0,{NAME_LIMIT}}}",
        "face=[0-9]{1,2}",
        f"commit={_SECRET}",
        f"table=({'|'.join(SCORINGS)}) (full|quick|resumed)( (person|{_LEVEL})){{1,3}}",
        rf"seat\.[1-3]=({_KEY}|{_LEVEL})",
        rf"bot\.[1-3]=[0-8] {_LEVEL} (again|ahead)",
        "left=yes",
    ),
    SPARES: (f"relays=[!-~]{{0,{SPARES_LIMIT}}}",),
    PAST: (rf"name\.[1-3]=.{{0,{NAME_LIMIT}}}", r"round\.[0-7]=[0-9a-c]{9,121}"),
    STATUS: ("reaction=[0-9]{1,9}", "device=[0-9]{1,9} [0-9a-f]{8}"),
    SHUFFLE: (_POINTS,),
    UNLOCK: (_POINTS, f"coin={_SECRET}"),
    PLAY: ("moves=([0-9a-f]{6}){0,104}", f"seed={_SECRET}", "dispute=[0-9]{1,3}"),
}
_REQUIRED = {SEAT: {"name", "face", "commit"}, SHUFFLE: {"points"}, UNLOCK: {"points", "coin"}}


class NewerVersion(ValueError):  # noqa: N818 - named for its cause, as `IllegalMove` is
    """The page is of a later protocol."""


class LogPage(NamedTuple):
    facts: Facts
    serial: int = 0
    """Counts its author's writings, so that the latest of the numbers below can be told."""
    clock: int = 0
    """The author's, which may be wrong."""
    hears: int = 0
    """A bit for each of the table's relays that the author has a line to."""
    checked: int = 0
    """Rounds that the author has seen to their end, and needs no page of."""


def round_of(name: str) -> int | None:
    return int(name[0]) if name[0].isdigit() else None


def extends(later: Facts, earlier: Facts) -> bool:
    """Facts are added and never changed, but for the moves, which are appended to."""
    return all(
        later.get(key, "").startswith(text) if key == "moves" else later.get(key) == text
        for key, text in earlier.items()
    )


def write_page(page: LogPage) -> bytes:
    numbers = (number.to_bytes(size) for number, size in zip(page[1:], _HEADER, strict=True))
    text = "\n".join(f"{key}={value}" for key, value in page.facts.items())
    return bytes([VERSION]) + b"".join(numbers) + zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)


def read_page(name: str, packed: bytes) -> LogPage:
    """Raises ValueError."""
    if packed[:1] > bytes([VERSION]):
        raise NewerVersion
    numbers, at = [], 1
    for size in _HEADER:
        numbers.append(int.from_bytes(packed[at : at + size]))
        at += size
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        text = unpacker.decompress(packed[at:], _TEXT_LIMIT).decode()
    except zlib.error as error:
        raise ValueError(error) from None
    part, lines = name.rpartition(".")[2], text.split("\n") if text else []
    facts = {key: value for key, _, value in (line.partition("=") for line in lines)}
    is_sound = all(re.fullmatch("|".join(_SHAPES[part]), line) for line in lines)
    if not (unpacker.eof and is_sound and facts.keys() >= _REQUIRED.get(part, set())):
        raise ValueError("not a page")
    return LogPage(facts, *numbers)


def seal(crypto: Crypto, key: bytes, nonce: bytes, address: Address, packed: bytes) -> str:
    """Bound to the address, so that nobody can pass it off as another player's or page's."""
    return to_base64(nonce + crypto.encrypt(key, nonce, packed, "/".join(address).encode()))


def unseal(crypto: Crypto, key: bytes, address: Address, content: str) -> bytes | None:
    """None unless someone with the invitation wrote it for this address."""
    try:
        data = from_base64(content)
    except ValueError:
        return None
    return crypto.decrypt(key, data[:NONCE_BYTES], data[NONCE_BYTES:], "/".join(address).encode())
