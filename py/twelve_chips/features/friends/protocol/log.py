"""All that one player has said in one match. Facts are added, and never changed."""

import re
import zlib
from typing import NamedTuple

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.rules import SCORINGS
from twelve_chips.features.friends.protocol.encoding import (
    VERSION,
    from_base64,
    is_hex,
    shallow_json,
    to_base64,
)
from twelve_chips.features.friends.protocol.events import Event
from twelve_chips.network import Crypto
from twelve_chips.records.validation import NAME_LIMIT, compact_json

Facts = dict[str, str]

QUICK_VERSION = 2
"""Of the host's log at a quick game, which a page of version 1 would play to three tokens."""
NONCE_BYTES = 12
TEXT_LIMIT = 32_000
REACTIONS = ("hello", "nice", "wow", "oops", "wait")
_HASH, _STEP, _LEVEL = "[0-9a-f]{64}", "[0-9]{1,4}", f"({'|'.join(LEVELS)})"
_SHAPES = re.compile(
    "|".join(
        (
            f"name=.{{0,{NAME_LIMIT}}}",
            "face=[0-9]{1,2}",
            f"(commit|share)={_HASH}",
            f"table=({'|'.join(SCORINGS)})( (person|{_LEVEL})){{1,3}}",
            rf"seat\.[1-3]=({_HASH} {_HASH}|{_LEVEL})",
            r"deal\.[0-8]=[0-3]( (-|[0-9a-f]{112})){1,3}",
            rf"show\.[0-8]={_STEP} {_HASH}",
            rf"bot\.[1-3]={_STEP} {_LEVEL}",
            "(left|quick)=yes",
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


def _context(author: str, tag: str) -> bytes:
    """Without the table's key, nobody can pass a log off as another player's or match's."""
    return f"{author}/{tag}".encode()


def write_log(log: Log) -> bytes:
    """Moves are most of a log, so each is six hex digits: steps since the last, position, chip."""
    facts = {key: text for key, text in log.facts.items() if not key[0].isdigit()}
    moves, last = [], 0
    for key in sorted(log.facts.keys() - facts.keys(), key=lambda key: (len(key), key)):
        step, position = key.split(".")
        moves.append(f"{int(step) - last:02x}{position}{int(log.facts[key]):x}")
        last = int(step)
    fields = log._asdict() | {"facts": facts, "moves": "".join(moves)}
    version = QUICK_VERSION if "quick" in facts else VERSION
    return zlib.compress(compact_json({"version": version, **fields}).encode(), 9)


def _read_moves(text: object) -> Facts:
    if not isinstance(text, str) or len(text) % 6 or not is_hex(text, len(text)):
        raise ValueError("not moves")
    moves, step = {}, 0
    for at in range(0, len(text), 6):
        step += int(text[at : at + 2], 16)
        moves[f"{step}.{text[at + 2 : at + 5]}"] = str(int(text[at + 5], 16))
    return moves


def seal(crypto: Crypto, key: bytes, nonce: bytes, author: str, tag: str, log: Log) -> str:
    return to_base64(nonce + crypto.encrypt(key, nonce, write_log(log), _context(author, tag)))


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
        case {"version": int(version)} if version > QUICK_VERSION:
            raise NewerVersion
        case {"facts": dict(facts), "moves": moves, "hears": int(hears), "reaction": int(reaction)}:
            is_sound = all(
                isinstance(text, str) and "=" not in key and _SHAPES.fullmatch(f"{key}={text}")
                for key, text in facts.items()
            )
            if is_sound and facts.keys() >= {"name", "face", "commit"}:
                return Log(facts | _read_moves(moves), hears, reaction)
    raise ValueError("not a log")
