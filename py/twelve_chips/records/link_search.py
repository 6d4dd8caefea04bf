"""Finds a link in a text, even one that a mail program or a chat has wrapped and escaped."""

import quopri
import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from twelve_chips.records.link import Link, leading_code, read_link
from twelve_chips.records.markup import BREAK, without_entities, without_marks, without_markup
from twelve_chips.records.validation import InputError

RECORD_LIMIT = 100_000
"""Characters in a text that holds a record or a link."""
_MOST_CANDIDATES, _CAPTION = 200, 4


def _unescaped(text: str) -> str:
    if re.search(r"(?i)(?:\b[mp]|join\d)\\?(?:=\r?\n)?=3D", text):
        text = quopri.decodestring(text.encode(errors="ignore")).decode(errors="replace")
    # Each redirect escapes the address once more.
    for _ in range(3):
        text = unquote(without_entities(text))
    # Tags go, but not the addresses in them.
    text = re.sub(r"(?i)<a\s|\[url=", " ", without_marks(text))
    return without_markup(text).replace(BREAK, " ").replace("\\", "")


def find_invitation(text: str) -> str:
    """The fragment that invites to a table, or "". Letters of the text may trail after its code."""
    joined = re.sub(r"[\s>|]", "", _unescaped(text[:RECORD_LIMIT]))
    found = re.findall(r"#(join[0-9]{1,4}=[A-Za-z0-9]{0,3000})", joined)
    # A chat shows the start of a link as its caption.
    return f"#{max(found, key=len)}" if found else ""


def _candidates(text: str) -> Iterator[tuple[str, bool, str]]:
    """Each place where a code may start: its kind, whether it surely is one, and the digits on."""
    text = _unescaped(text).lower().strip()
    digits, taken, seen = re.sub("[^0-9a-z]", "", text), 0, 0
    starts = r"(#[\s>]*|^|(?<![0-9a-z]))([mp])[\s>]*=|(?<![0-9a-z])(?=[1-4][0-9a-z]{9})"
    for found in islice(re.finditer(starts, text), _MOST_CANDIDATES):
        if seen and found.end() == seen:
            continue
        taken += len(re.sub("[^0-9a-z]", "", text[seen : found.end()]))
        seen = found.end()
        is_sure = bool(found[2] and (found[1] or not found.start()))
        yield found[2] or "", is_sure, digits[taken:]


def first_link(text: str) -> tuple[Link | None, bool]:
    """The first whole link or code in a text, and whether the text has another."""
    first, digits, failures = None, "", []
    for kind, is_sure, code in _candidates(text):
        if first and code.startswith(digits):
            continue
        try:
            link = read_link(kind, code)
        except InputError as error:
            failures += [(code, error)] if is_sure else []
            continue
        if first:
            return first, True
        first, digits = link, leading_code(code)
    if failures and not first:
        raise failures[0][1]
    # A chat shows the start of a link as its caption.
    return first, any(code[:_CAPTION] != digits[:_CAPTION] for code, _ in failures)


def find_link(text: str) -> Link | None:
    """None if the text has no link; an InputError if it has only a broken one."""
    return first_link(text)[0]
