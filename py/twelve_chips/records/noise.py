"""Takes off what chats, mail and editors add to a text."""

import re

from twelve_chips.records.validation import INVISIBLE

MARKS = (
    "".join(map(chr, INVISIBLE))
    + "".join(map(chr, [*range(9), *range(0x0E, 0x20), *range(0x7F, 0x85), *range(0x86, 0xA0)]))
    + "\u034f\u200c\u200d\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
    + "\u20e3\ufe0e\ufe0f\ufffc\ufffd"
)
"""Signs that mean nothing outside a name or a comment."""
BREAK = "\x1f"
"""Stands for a line's end that is markup, so that the lines keep their numbers."""
_BLOCKS = "br|p|div|li|ul|ol|tr|table|tbody|pre|blockquote|quote|h[1-6]|body|html"
_SPANS = "a|b|i|u|s|em|strong|span|font|code|tt|kbd|mark|wbr|td|th|url|size|color|spoiler"
_ENTITIES = {
    **{"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'", "nbsp": " ", "num": "#"},
    **{"equals": "=", "sol": "/", "colon": ":", "ndash": "–", "mdash": "—", "hellip": "…"},
    **{"laquo": "«", "raquo": "»", "ldquo": "“", "rdquo": "”", "lsquo": "‘", "rsquo": "’"},
    **{"shy": "", "lrm": "", "rlm": "", "zwj": "\u200d", "zwnj": "\u200c"},
}


def without_marks(text: str) -> str:
    return re.sub(f"[{MARKS}]", "", text)


def without_colours(text: str) -> str:
    """A terminal's colour codes."""
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def _tag(names: str) -> str:
    return rf"(?i)</?(?:{names})(?:[\s/][^<>]{{0,2000}})?>|\[/?(?:{names})(?:=[^][]{{0,2000}})?]"


def _character(entity: re.Match[str]) -> str:
    name = entity[1].lower()
    if not name.startswith("#"):
        return _ENTITIES.get(name, entity[0])
    code = int(name[2:], 16) if name.startswith("#x") else int(name[1:])
    return chr(code) if code < 0x110000 else ""


def unescaped(text: str) -> str:
    # The `html` module would add its two thousand entities to every player's download.
    return re.sub(r"&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,6});", _character, text)


def without_markup(text: str) -> str:
    """HTML, or a forum's BBCode."""
    text = re.sub(r"(?i)</t[dh]>", "\t", text)
    return unescaped(re.sub(_tag(_SPANS), "", re.sub(_tag(_BLOCKS), BREAK, text)))


def without_mail_encoding(text: str) -> str:
    """A saved mail, or its source, says in a header that it is quoted-printable."""
    if not re.search(r"(?im)^content-transfer-encoding: *quoted-printable", text):
        return text
    from binascii import a2b_qp

    return a2b_qp(text.encode(errors="ignore")).decode(errors="replace")
