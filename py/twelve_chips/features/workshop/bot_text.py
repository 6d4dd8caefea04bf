"""A bot as a file and as a link."""

import zlib
from binascii import a2b_base64, b2a_base64
from urllib.parse import unquote

from twelve_chips.features.workshop.limits import CODE_CHARACTERS
from twelve_chips.records.validation import NAME_LIMIT, InputError, clean_name

FRAGMENT = "#bot="
_VERSION = "1"
_LARGEST_BYTES = 4 * CODE_CHARACTERS
_NOT_IN_FILE_NAMES = str.maketrans(dict.fromkeys('\\/:*?"<>|', "-"))


def bot_name(text: str) -> str:
    return clean_name(text)[:NAME_LIMIT].strip()


def file_name(name: str) -> str:
    """The arena passes over a file that starts with an underscore."""
    return f"{name.translate(_NOT_IN_FILE_NAMES).lstrip('_.') or 'mine'}.py"


def read_code(content: bytes) -> str:
    """Python itself reads UTF-8."""
    try:
        code = content.decode("utf-8-sig") if len(content) <= _LARGEST_BYTES else None
    except UnicodeDecodeError:
        raise InputError("bot-encoding") from None
    if code is None or len(code) > CODE_CHARACTERS:
        raise InputError("bot-too-long", limit=CODE_CHARACTERS)
    if "\0" in code:
        raise InputError("bot-encoding")
    return code.replace("\r\n", "\n").replace("\r", "\n")


def read_file(name: str, content: bytes | None) -> str:
    if not name.lower().endswith(".py"):
        raise InputError("bot-not-python")
    if content is None:
        raise InputError("bot-unreadable")
    return read_code(content)


def write_fragment(name: str, code: str) -> str:
    """The version, then a line with the name and the code, in zlib and URL-safe base64."""
    packed = b2a_base64(zlib.compress(f"{name}\n{code}".encode(errors="replace"), 9)).decode()
    return FRAGMENT + _VERSION + packed.rstrip("=\n").replace("+", "-").replace("/", "_")


def read_fragment(fragment: str) -> tuple[str, str]:
    """The name and the code. Spaces in the link, and punctuation after it, do no harm."""
    text = unquote(fragment).removeprefix(FRAGMENT)
    if text[:1].isdigit() and text[0] > _VERSION:
        raise InputError("newer", version=text[0])
    unpacker = zlib.decompressobj()
    signs = "".join(
        sign for sign in text[1:] if (sign.isascii() and sign.isalnum()) or sign in "-_"
    )
    signs = signs.replace("-", "+").replace("_", "/") + "A" * (-len(signs) % 4)
    try:
        content = unpacker.decompress(a2b_base64(signs), _LARGEST_BYTES + 4 * NAME_LIMIT + 2)
    except zlib.error:
        raise InputError("bot-link") from None
    name, _, code = content.partition(b"\n")
    if not unpacker.eof and not unpacker.unconsumed_tail:
        raise InputError("bot-link")
    return bot_name(name.decode(errors="replace")), read_code(code)
