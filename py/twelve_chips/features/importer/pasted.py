"""Whatever a player pastes or picks: a record, a link, a history file or a table's address."""

import json
import quopri
import re
from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.features.importer.decoding import check_plain, decode
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.records.address import Address, read_address
from twelve_chips.records.history_file import FORMAT, read_backup
from twelve_chips.records.link import Link
from twelve_chips.records.link_search import RECORD_LIMIT, find_invitation, first_link
from twelve_chips.records.markup import BREAK, without_entities, without_marks, without_markup
from twelve_chips.records.text.reader import read_transcript
from twelve_chips.records.validation import InputError, check_nesting

FILE_LIMIT = 20_000_000
HEAD_BYTES = 50_000
_DEAL = r"\b\d\d?(?:[\W_]{1,5}\d\d?\b){7}"
_OBJECT = r'\{[\s>]*"'
_MOST_BRACKETS = 1_000_000
"""Several times what the fullest history has; more would take many seconds to look through."""


class Imported(NamedTuple):
    found: Link | Address | str | list[object]
    """A record as a link, an address that starts a table, an invitation, or a history's matches."""
    notices: list[Phrase]
    """What was assumed. The player must be shown them."""
    left_out: Sequence[tuple[int, str]] | None = None
    """For a text record, the lines that were not read."""


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise InputError("file-too-big", megabytes=FILE_LIMIT // 1_000_000)


def check_head(head: bytes, size: int) -> None:
    """Only a history file can be large, and its first bytes say so."""
    check_plain(head)
    if size > 4 * RECORD_LIMIT and not _is_history(head.decode("ascii", "ignore")):
        raise InputError("too-big-for-a-record", limit=RECORD_LIMIT)


def _is_history(text: str) -> bool:
    # A record's title or comment may name the format, and stays text.
    head = without_marks(text[:RECORD_LIMIT])
    before, is_named, _ = head.partition(FORMAT)
    if re.search(r"(?i)(?:round|раунд)\W*1\W+\d|title:[^\n]*\Z", before):
        return False
    return (
        bool(is_named or re.match(rf"[\s`]*(?:json\s*)?{_OBJECT}", head)) or FORMAT in text[-999:]
    )


def _read_history(text: str) -> Imported:
    """Each mending keeps the lines, so that a refusal names the right one."""
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise InputError("damaged")
    try:
        return Imported(read_backup(text), [])
    except InputError as error:
        if error.phrase.key in ("refused.too-deep", "refused.too-many", "refused.newer"):
            raise
    text = without_markup(without_marks(text)).replace(BREAK, "")
    text = re.sub(r"[“”„«»]", '"', re.sub(r"\r\n?", "\n", text).replace("\xa0", " "))
    text = re.sub(r"(?m)^[ \t>|]+|^\s?//.*|\\(?=[][{}_-]|$)", "", text)
    text = re.sub(r",(?=\s*[]}])", "", text)
    opening = re.search(_OBJECT, text)
    if not opening:
        raise InputError("json", line=1)
    text = "\n" * text.count("\n", 0, opening.start()) + text[opening.start() :]
    check_nesting(text)
    try:
        data, end = json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        raise InputError("json", line=error.lineno) from None
    except ValueError:
        raise InputError("damaged") from None
    has_more = FORMAT in text[end:]
    return Imported(read_backup(json.dumps(data)), [phrase("brought.more")] if has_more else [])


def _read_address(text: str) -> Imported:
    for found in re.finditer(r"\?[^\s<>\"\])]+", without_entities(without_marks(text))):
        address = read_address(found[0].partition("#")[0])
        if (address.lineup or address.is_online) and address.problems:
            raise InputError("address", cause=address.problems[0])
        if address.lineup or address.puzzle or address.day or address.beat or address.is_online:
            return Imported(address, [])
    raise InputError("not-a-record")


def _read_record(text: str) -> Imported:
    try:
        return Imported(*read_transcript(text))
    except InputError as error:
        is_record = error.phrase.key != "refused.not-a-record"
        # A title, or talk of a round, may be only a link's caption.
        if is_record and re.search(_DEAL, text):
            raise
        if invitation := find_invitation(text):
            return Imported(invitation, [])
        link, has_more = first_link(text)
        if link:
            return Imported(link, [phrase("brought.more")] if has_more else [])
        if is_record:
            raise
        return _read_address(text)


def _mail_body(text: str, *, is_unicode: bool) -> str:
    """A saved mail is read if it is in UTF-8, or in an encoding that any file may have."""
    if re.search(r"(?im)^content-transfer-encoding: *quoted-printable", text):
        try:
            return quopri.decodestring(text.encode(errors="ignore")).decode()
        except UnicodeError:
            raise InputError("mail") from None
    is_foreign = not is_unicode and re.search(r"(?i)charset=\W?(?:koi|cp866|ibm|iso-8859-5)", text)
    if is_foreign or (
        re.search(r"(?im)^content-transfer-encoding: *base64", text)
        and not re.search(_DEAL + "|#[mp]=", text)
    ):
        raise InputError("mail")
    return text


def read_import(source: str | bytes) -> Imported:
    """Pasted text, or a file's bytes."""
    check_size(len(source))
    if isinstance(source, bytes):
        check_head(source[:HEAD_BYTES], len(source))
    text, encoding = (source, None) if isinstance(source, str) else decode(source)
    is_history = _is_history(text)
    if not is_history and len(text) > RECORD_LIMIT:
        raise InputError("text-too-long", limit=RECORD_LIMIT)
    if not is_history and not without_marks(text).strip():
        raise InputError("empty")
    text = _mail_body(re.sub(r"\x1b\[[\d;]*m", "", text), is_unicode=not encoding)
    if is_history and encoding:
        # The game writes this file in ASCII, so any other letter is damage.
        text = text.encode("ascii", "ignore").decode()
    imported = _read_history(text) if is_history else _read_record(text)
    if encoding:
        imported.notices.append(phrase("brought.encoding", encoding=encoding))
    return imported
