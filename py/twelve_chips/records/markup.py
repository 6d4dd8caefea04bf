"""Takes off the markup and the invisible characters that chats, mail and editors add to a text."""

import html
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
# Only known tags: <mum> is a chat's sender, and <https://…> is a link.
_TAG = r"(?i)</?(?:{0})(?:[\s/][^<>]{{0,2000}})?>|\[/?(?:{0})(?:=[^][]{{0,2000}})?]"
_BLOCKS = "br|p|div|li|ul|ol|tr|table|tbody|pre|blockquote|quote|h[1-6]|body|html"
_SPANS = "a|b|i|u|s|em|strong|span|font|code|tt|kbd|mark|wbr|td|th|url|size|color|spoiler"


def without_marks(text: str) -> str:
    return re.sub(f"[{MARKS}]", "", text)


def without_entities(text: str) -> str:
    # Only whole ones: in an address, "&copy=1" is a parameter.
    return re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]).replace("\xa0", " "), text)


def without_markup(text: str) -> str:
    """HTML, or a forum's BBCode."""
    text = re.sub(_TAG.format(_BLOCKS), BREAK, re.sub(r"(?i)</t[dh]>", "\t", text))
    return without_entities(re.sub(_TAG.format(_SPANS), "", text))
