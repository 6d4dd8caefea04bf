"""All that one player has said in one match. Facts are added, and never changed."""

import re
import zlib
from typing import NamedTuple

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.rules import SCORINGS
from twelve_chips.formats.reading import NAME_LIMIT, compact_json
from twelve_chips.network import Crypto
from twelve_chips.online.encoding import VERSION, from_base64, shallow_json, to_base64
from twelve_chips.online.events import Event

Facts = dict[str, str]

NONCE_BYTES = 12
TEXT_LIMIT = 32_000
REACTIONS = ("hello", "nice", "wow", "oops", "wait")
_HASH, _STEP, _LEVEL = "[0-9a-f]{64}", "[0-9]{1,4}", f"({'|'.join(LEVELS)})"
_SHAPES = re.compile(
    "|".join(
        (
            rf"{_STEP}\.[0-9a-f]{{3}}=[0-9]{{1,2}}",
            f"name=.{{0,{NAME_LIMIT}}}",
            "face=[0-9]{1,2}",
            f"(commit|share)={_HASH}",
            f"table=({'|'.join(SCORINGS)})( (person|{_LEVEL})){{1,3}}",
            rf"seat\.[1-3]=({_HASH} {_HASH}|{_LEVEL})",
            r"deal\.[0-8]=[0-3]( (-|[0-9a-f]{112})){1,3}",
            rf"show\.[0-8]={_STEP} {_HASH}",
            rf"bot\.[1-3]={_STEP} {_LEVEL}",
            "left=yes",
        )
    )
)


class NewerVersion(ValueError):  # noqa: N818 - named for its cause, as `IllegalMove` is
    """The log is of a later protocol."""


class Log(NamedTuple):
    facts: Facts
    hears: int = 0
    """A bit for each of the invitation's relays that this player has a line to."""
    reaction: int = 0
    """0 for none. It only grows, and its remainder picks one of `REACTIONS`."""


def reach(facts: Facts) -> int:
    """The latest step of the match that these facts build on."""
    steps = [int(key.partition(".")[0]) for key in facts if key[0].isdigit()]
    steps += [int(text.split()[0]) - 1 for key, text in facts.items() if key.startswith("show.")]
    return max(steps, default=-1)


def _context(author: str, shelf: str) -> bytes:
    """Without the table's key, nobody can pass a log off as another player's or match's."""
    return f"{author}/{shelf}".encode()


def seal(crypto: Crypto, key: bytes, nonce: bytes, author: str, shelf: str, log: Log) -> str:
    packed = zlib.compress(compact_json({"version": VERSION, **log._asdict()}).encode(), 9)
    return to_base64(nonce + crypto.encrypt(key, nonce, packed, _context(author, shelf)))


def unseal(crypto: Crypto, key: bytes, event: Event) -> bytes | None:
    """None unless someone with the invitation wrote it for this address."""
    try:
        data = from_base64(event.content)
    except ValueError:
        return None
    return crypto.decrypt(key, data[:NONCE_BYTES], data[NONCE_BYTES:], _context(*event.address))


def read_log(packed: bytes) -> Log:
    """Raises ValueError."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(packed, TEXT_LIMIT).decode()
    except zlib.error as error:
        raise ValueError(error) from None
    match shallow_json(text) if unpacker.eof else None:
        case {"version": int(version)} if version > VERSION:
            raise NewerVersion
        case {"version": 1, "facts": dict(facts), "hears": int(hears), "reaction": int(reaction)}:
            is_sound = all(
                isinstance(text, str) and "=" not in key and _SHAPES.fullmatch(f"{key}={text}")
                for key, text in facts.items()
            )
            if is_sound and facts.keys() >= {"name", "face", "commit"}:
                return Log(facts, hears, reaction)
    raise ValueError("not a log")
