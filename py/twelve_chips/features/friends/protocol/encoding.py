"""Hashes, base64 and JSON, as every part of the protocol uses them."""

import json
from binascii import a2b_base64, b2a_base64
from hashlib import sha256

VERSION = 2
# Deep JSON overflows the JavaScript stack before Python can refuse it.
BRACKET_LIMIT = 64


def derive(purpose: str, *parts: object) -> bytes:
    """A hash for one purpose, which is of no use for any other."""
    texts = [part.hex() if isinstance(part, bytes) else str(part) for part in parts]
    return sha256("/".join(["twelve-chips", purpose, *texts]).encode()).digest()


def to_base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def from_base64(text: str) -> bytes:
    return a2b_base64(text + "=" * (-len(text) % 4), strict_mode=True)


def shallow_json(text: str) -> object:
    """Raises ValueError for anything else."""
    if text.count("[") + text.count("{") > BRACKET_LIMIT:
        raise ValueError("too many brackets")
    return json.loads(text)


def is_hex(text: object, digits: int) -> bool:
    return isinstance(text, str) and len(text) == digits and not text.strip("0123456789abcdef")
