"""The trained networks of the top levels: one file for each table size."""

import os
from hashlib import sha256

from twelve_chips.engine.rules import Rules

HEADER_SIZE = 40
_installed: dict[int, bytes] = {}


def file_for(rules: Rules) -> str:
    return f"players{rules.players}.bin"


def header(rules: Rules, body: bytes) -> bytes:
    """Names the format and the table size, and seals the rest of the file."""
    return b"12chips%d" % rules.players + sha256(body).digest()


def install(rules: Rules, blob: bytes) -> None:
    blob = bytes(blob)
    if blob[:HEADER_SIZE] != header(rules, blob[HEADER_SIZE:]):
        raise ValueError(
            f"the bots' data is not a whole {file_for(rules)}: it is damaged, or another file"
        )
    _installed[rules.players] = blob


def is_installed(rules: Rules) -> bool:
    """In the browser the files are not beside the code, and the page has to `install` them."""
    if rules.players not in _installed:
        # Not pathlib, which would slow the page's start.
        path = os.path.join(os.path.dirname(__file__), "model", file_for(rules))  # noqa: PTH118, PTH120
        try:
            with open(path, "rb") as file:  # noqa: PTH123
                install(rules, file.read())
        except OSError:
            return False
    return True


def installed(rules: Rules) -> bytes:
    if not is_installed(rules):
        raise ValueError(f"the bots' data is not installed: {file_for(rules)} is missing")
    return _installed[rules.players]
