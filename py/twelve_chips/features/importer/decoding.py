"""A file's bytes as text."""

# charset-normalizer finds codecs by name, so the build learns of them from this line.
from encodings import ascii, cp1251, cp1252, utf_8, utf_16, utf_16_be, utf_16_le
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from twelve_chips.records.validation import InputError

_CODECS = (ascii, utf_8, utf_16, utf_16_be, utf_16_le, cp1251, cp1252)
_ENCODINGS = [codec.__name__.removeprefix("encodings.") for codec in _CODECS]
_NOT_UNICODE = {"cp1251": "Windows-1251", "cp1252": "Windows-1252"}
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")


def _preference(fit: CharsetMatch) -> tuple[bool, bool]:
    """The library's order breaks ties. UTF-8 is never valid by chance, and our formats have a 1."""
    return fit.encoding == "utf_8" and fit.multi_byte_usage > 0, "1" in str(fit)


def check_plain(head: bytes) -> None:
    if head.startswith(_DOCUMENTS):
        raise InputError("document")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the encoding that was assumed if it is not Unicode."""
    # Neither tidiness nor language rules an encoding out: a link's code looks like noise, and a
    # record's English labels say nothing of its names.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, language_threshold=1)
    if not fitting:
        raise InputError("not-a-record")
    best = max(fitting, key=_preference)
    return str(best), _NOT_UNICODE.get(best.encoding)
