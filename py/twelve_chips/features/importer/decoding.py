"""A file's bytes as text, when nothing says what their encoding is."""

import re

# Imported by name so that the cut standard library keeps them.
from encodings import cp1251, cp1252, utf_16, utf_16_be, utf_16_le
from typing import NamedTuple

from twelve_chips.records.validation import InputError

_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_FEW_BYTES = 3


class Decoded(NamedTuple):
    text: str
    guess: str = ""
    """The encoding, if it is in doubt."""
    stray_line: int = 0
    """The first line to lose a byte that is no letter."""


def _without_strays(data: bytes) -> Decoded:
    before = data.decode(errors="replace").partition("\ufffd")[0]
    return Decoded(data.decode(errors="ignore"), stray_line=len(f"{before}.".splitlines()))


def _in_code_page(data: bytes) -> Decoded:
    """Russian fills whole words with high bytes; a Western language has one here and there."""
    russian = cp1251.Codec().decode(data, "replace")[0]
    words = re.findall(r"[^\W\d_]+", russian)
    foreign = [word for word in words if not word.isascii()]
    whole = [word for word in foreign if re.fullmatch("(?i)[а-яё]+", word)]
    if 2 * len(whole) <= len(foreign):
        return Decoded(cp1252.Codec().decode(data, "replace")[0], "Windows-1252")
    is_sure = any(len(word) > 2 and word.istitle() for word in whole) and whole == foreign
    return Decoded(russian, "" if is_sure else "Windows-1251")


def decodings(data: bytes) -> list[Decoded]:
    """The ways to read the file, the likeliest first."""
    if data.startswith(_DOCUMENTS):
        raise InputError("document")
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return [Decoded(utf_16.decode(data, "replace")[0])]
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if abs(even - odd) > 10:
        return [Decoded((utf_16_be if even > odd else utf_16_le).decode(data, "replace")[0])]
    try:
        return [Decoded(data.decode())]
    except UnicodeDecodeError:
        mended = _without_strays(data)
    strays = len(data) - len(mended.text.encode())
    # Another encoding seldom makes valid UTF-8 by chance.
    if len(mended.text) - len(mended.text.encode("ascii", "ignore")) >= strays:
        return [mended]
    return [_in_code_page(data), mended] if strays <= _FEW_BYTES else [_in_code_page(data)]
